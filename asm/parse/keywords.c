#include "asm/parse/keywords.h"

#include "vm/image/signature.h"

// clang-format off
#define BIT(text, value) {text, false, value, 0}
#define CHOICE(text, value, mask) {text, false, value, mask}
#define ALIAS(text, value, mask) {text, true, value, mask}
#define CODE(text, value) {text, false, value, UINT32_MAX}
#define END {"", false, 0, 0}

#define MEMBER_ACCESS \
    CHOICE("public", MEMBER_ACCESS_PUBLIC, MEMBER_ACCESS_MASK), \
    CHOICE("private", MEMBER_ACCESS_PRIVATE, MEMBER_ACCESS_MASK), \
    CHOICE("assembly", MEMBER_ACCESS_ASSEMBLY, MEMBER_ACCESS_MASK), \
    CHOICE("family", MEMBER_ACCESS_FAMILY, MEMBER_ACCESS_MASK), \
    CHOICE("famorassem", MEMBER_ACCESS_FAMILY_OR_ASSEMBLY, MEMBER_ACCESS_MASK), \
    CHOICE("famandassem", MEMBER_ACCESS_FAMILY_AND_ASSEMBLY, MEMBER_ACCESS_MASK), \
    CHOICE("privatescope", MEMBER_ACCESS_COMPILER_CONTROLLED, MEMBER_ACCESS_MASK), \
    ALIAS("compilercontrolled", MEMBER_ACCESS_COMPILER_CONTROLLED, MEMBER_ACCESS_MASK)

const Keyword keywords_of_class[] = {
    BIT("interface", TYPE_FLAG_INTERFACE),
    CHOICE("public", TYPE_FLAG_PUBLIC, TYPE_VISIBILITY_MASK),
    CHOICE("private", TYPE_FLAG_NOT_PUBLIC, TYPE_VISIBILITY_MASK),
    CHOICE("nested public", TYPE_FLAG_NESTED_PUBLIC, TYPE_VISIBILITY_MASK),
    CHOICE("nested private", TYPE_FLAG_NESTED_PRIVATE, TYPE_VISIBILITY_MASK),
    CHOICE("nested family", TYPE_FLAG_NESTED_FAMILY, TYPE_VISIBILITY_MASK),
    CHOICE("nested assembly", TYPE_FLAG_NESTED_ASSEMBLY, TYPE_VISIBILITY_MASK),
    CHOICE("nested famandassem", TYPE_FLAG_NESTED_FAMILY_AND_ASSEMBLY, TYPE_VISIBILITY_MASK),
    CHOICE("nested famorassem", TYPE_FLAG_NESTED_FAMILY_OR_ASSEMBLY, TYPE_VISIBILITY_MASK),
    CHOICE("auto", 0, TYPE_LAYOUT_MASK),
    CHOICE("sequential", TYPE_FLAG_SEQUENTIAL, TYPE_LAYOUT_MASK),
    CHOICE("explicit", TYPE_FLAG_EXPLICIT, TYPE_LAYOUT_MASK),
    CHOICE("ansi", 0, TYPE_STRING_FORMAT_MASK),
    CHOICE("unicode", TYPE_FLAG_UNICODE, TYPE_STRING_FORMAT_MASK),
    CHOICE("autochar", TYPE_FLAG_AUTO_CHAR, TYPE_STRING_FORMAT_MASK),
    BIT("abstract", TYPE_FLAG_ABSTRACT),
    BIT("sealed", TYPE_FLAG_SEALED),
    BIT("specialname", TYPE_FLAG_SPECIAL_NAME),
    BIT("rtspecialname", TYPE_FLAG_RUNTIME_SPECIAL_NAME),
    BIT("import", TYPE_FLAG_IMPORT),
    BIT("serializable", TYPE_FLAG_SERIALIZABLE),
    BIT("windowsruntime", TYPE_FLAG_WINDOWS_RUNTIME),
    BIT("beforefieldinit", TYPE_FLAG_BEFORE_FIELD_INIT),
    END,
};

const Keyword keywords_of_field[] = {
    MEMBER_ACCESS,
    BIT("static", FIELD_FLAG_STATIC),
    BIT("initonly", FIELD_FLAG_INIT_ONLY),
    BIT("literal", FIELD_FLAG_LITERAL),
    BIT("notserialized", FIELD_FLAG_NOT_SERIALIZED),
    BIT("specialname", FIELD_FLAG_SPECIAL_NAME),
    BIT("rtspecialname", FIELD_FLAG_RUNTIME_SPECIAL_NAME),
    END,
};

const Keyword keywords_of_method[] = {
    MEMBER_ACCESS,
    BIT("final", METHOD_FLAG_FINAL),
    BIT("hidebysig", METHOD_FLAG_HIDE_BY_SIG),
    BIT("specialname", METHOD_FLAG_SPECIAL_NAME),
    BIT("rtspecialname", METHOD_FLAG_RUNTIME_SPECIAL_NAME),
    BIT("newslot", METHOD_FLAG_NEW_SLOT),
    BIT("strict", METHOD_FLAG_STRICT),
    BIT("abstract", METHOD_FLAG_ABSTRACT),
    BIT("virtual", METHOD_FLAG_VIRTUAL),
    BIT("static", METHOD_FLAG_STATIC),
    BIT("unmanagedexp", METHOD_FLAG_UNMANAGED_EXPORT),
    BIT("reqsecobj", METHOD_FLAG_REQUIRE_SECURITY_OBJECT),
    END,
};

const Keyword keywords_of_implementation[] = {
    CHOICE("cil", IMPL_FLAG_IL, IMPL_CODE_MASK),
    CHOICE("native", IMPL_FLAG_NATIVE, IMPL_CODE_MASK),
    CHOICE("optil", IMPL_FLAG_OPTIL, IMPL_CODE_MASK),
    CHOICE("runtime", IMPL_FLAG_RUNTIME, IMPL_CODE_MASK),
    ALIAS("il", IMPL_FLAG_IL, IMPL_CODE_MASK),
    CHOICE("managed", 0, IMPL_FLAG_UNMANAGED),
    BIT("unmanaged", IMPL_FLAG_UNMANAGED),
    BIT("forwardref", IMPL_FLAG_FORWARD_REF),
    BIT("preservesig", IMPL_FLAG_PRESERVE_SIG),
    BIT("internalcall", IMPL_FLAG_INTERNAL_CALL),
    BIT("synchronized", IMPL_FLAG_SYNCHRONIZED),
    BIT("noinlining", IMPL_FLAG_NO_INLINING),
    BIT("nooptimization", IMPL_FLAG_NO_OPTIMIZATION),
    BIT("aggressiveinlining", IMPL_FLAG_AGGRESSIVE_INLINING),
    BIT("aggressiveoptimization", IMPL_FLAG_AGGRESSIVE_OPTIMIZATION),
    BIT("async", IMPL_FLAG_ASYNC),
    ALIAS("agressive-inlining", IMPL_FLAG_AGGRESSIVE_INLINING, 0),
    END,
};

const Keyword keywords_of_property[] = {
    BIT("specialname", PROPERTY_FLAG_SPECIAL_NAME),
    BIT("rtspecialname", PROPERTY_FLAG_RUNTIME_SPECIAL_NAME),
    END,
};

const Keyword keywords_of_generic_parameter[] = {
    BIT("+", GENERIC_FLAG_COVARIANT),
    BIT("-", GENERIC_FLAG_CONTRAVARIANT),
    BIT("class", GENERIC_FLAG_REFERENCE_TYPE),
    BIT("valuetype", GENERIC_FLAG_VALUE_TYPE),
    BIT("byreflike", GENERIC_FLAG_ALLOWS_REF_STRUCT),
    BIT(".ctor", GENERIC_FLAG_DEFAULT_CONSTRUCTOR),
    END,
};

const Keyword keywords_of_parameter[] = {
    BIT("[in]", PARAM_FLAG_IN),
    BIT("[out]", PARAM_FLAG_OUT),
    BIT("[opt]", PARAM_FLAG_OPTIONAL),
    END,
};

/* II.23.1.8 */
const Keyword keywords_of_pinvoke[] = {
    BIT("nomangle", 0x1),
    CHOICE("ansi", 0x2, 0x6),
    CHOICE("unicode", 0x4, 0x6),
    CHOICE("autochar", 0x6, 0x6),
    BIT("lasterr", 0x40),
    CHOICE("winapi", 0x100, 0x700),
    CHOICE("cdecl", 0x200, 0x700),
    CHOICE("stdcall", 0x300, 0x700),
    CHOICE("thiscall", 0x400, 0x700),
    CHOICE("fastcall", 0x500, 0x700),
    ALIAS("platformapi", 0x100, 0x700),
    CHOICE("bestfit:on", 0x10, 0x30),
    CHOICE("bestfit:off", 0x20, 0x30),
    CHOICE("charmaperror:on", 0x1000, 0x3000),
    CHOICE("charmaperror:off", 0x2000, 0x3000),
    END,
};

const Keyword keywords_of_calling[] = {
    CODE("vararg", SIGNATURE_VARARG),
    CODE("unmanaged cdecl", SIGNATURE_CDECL),
    CODE("unmanaged stdcall", SIGNATURE_STDCALL),
    CODE("unmanaged thiscall", SIGNATURE_THISCALL),
    CODE("unmanaged fastcall", SIGNATURE_FASTCALL),
    CODE("unmanaged", SIGNATURE_UNMANAGED),
    ALIAS("default", SIGNATURE_METHOD, UINT32_MAX),
    END,
};

const Keyword keywords_of_accessor[] = {
    CODE(".get", SEMANTICS_GETTER),
    CODE(".set", SEMANTICS_SETTER),
    CODE(".addon", SEMANTICS_ADD),
    CODE(".removeon", SEMANTICS_REMOVE),
    CODE(".fire", SEMANTICS_FIRE),
    CODE(".other", SEMANTICS_OTHER),
    END,
};

/* II.22.11 */
const Keyword keywords_of_security[] = {
    CODE("request", 1),
    CODE("demand", 2),
    CODE("assert", 3),
    CODE("deny", 4),
    CODE("permitonly", 5),
    CODE("linkcheck", 6),
    CODE("inheritcheck", 7),
    CODE("reqmin", 8),
    CODE("reqopt", 9),
    CODE("reqrefuse", 10),
    CODE("prejitgrant", 11),
    CODE("prejitdeny", 12),
    CODE("noncasdemand", 13),
    CODE("noncaslinkdemand", 14),
    CODE("noncasinheritance", 15),
    END,
};

/* II.23.4 */
const Keyword keywords_of_native_type[] = {
    CODE("bool", 0x02),
    CODE("int8", 0x03),
    CODE("unsigned int8", 0x04),
    CODE("int16", 0x05),
    CODE("unsigned int16", 0x06),
    CODE("int32", 0x07),
    CODE("unsigned int32", 0x08),
    CODE("int64", 0x09),
    CODE("unsigned int64", 0x0A),
    CODE("float32", 0x0B),
    CODE("float64", 0x0C),
    CODE("currency", 0x0F),
    CODE("bstr", 0x13),
    CODE("lpstr", 0x14),
    CODE("lpwstr", 0x15),
    CODE("lptstr", 0x16),
    CODE("iunknown", 0x19),
    CODE("idispatch", 0x1A),
    CODE("struct", 0x1B),
    CODE("interface", 0x1C),
    CODE("safearray", 0x1D),
    CODE("int", 0x1F),
    CODE("unsigned int", 0x20),
    CODE("byvalstr", 0x22),
    CODE("ansi bstr", 0x23),
    CODE("tbstr", 0x24),
    CODE("variant bool", 0x25),
    CODE("method", 0x26),
    CODE("as any", 0x28),
    CODE("lpstruct", 0x2B),
    CODE("error", 0x2D),
    ALIAS("uint8", 0x04, UINT32_MAX),
    ALIAS("uint16", 0x06, UINT32_MAX),
    ALIAS("uint32", 0x08, UINT32_MAX),
    ALIAS("uint64", 0x0A, UINT32_MAX),
    ALIAS("uint", 0x20, UINT32_MAX),
    END,
};

const Keyword keywords_of_assembly[] = {
    BIT("retargetable", ASSEMBLY_FLAG_RETARGETABLE),
    BIT("windowsruntime", 0x200),
    CHOICE("noplatform", 0x70, 0x70),
    ALIAS("cil", 0x10, 0x70),
    ALIAS("x86", 0x20, 0x70),
    ALIAS("amd64", 0x40, 0x70),
    ALIAS("legacy library", 0, 0),
    END,
};

const Keyword keywords_of_exported_type[] = {
    BIT("forwarder", TYPE_FLAG_FORWARDER),
    CHOICE("public", TYPE_FLAG_PUBLIC, TYPE_VISIBILITY_MASK),
    CHOICE("nested public", TYPE_FLAG_NESTED_PUBLIC, TYPE_VISIBILITY_MASK),
    ALIAS("private", 0, TYPE_VISIBILITY_MASK),
    ALIAS("nested private", TYPE_FLAG_NESTED_PRIVATE, TYPE_VISIBILITY_MASK),
    END,
};

const Keyword keywords_of_resource[] = {
    BIT("public", RESOURCE_FLAG_PUBLIC),
    BIT("private", RESOURCE_FLAG_PRIVATE),
    END,
};

const Keyword keywords_of_file[] = {
    BIT("nometadata", 0x1),
    END,
};

const char keywords_reserved[] =
    "abstract aggressiveinlining aggressiveoptimization algorithm alignment amd64 ansi any "
    "array as assembly assert async at auto autochar beforefieldinit blob blob_object bool bstr "
    "byreflike bytearray byvalstr callconv carray catch cdecl cf char cil class clsid "
    "compilercontrolled constrained constraint currency custom date decimal default demand deny "
    "enum error explicit extends extern false famandassem family famorassem fastcall fault "
    "field filetime filter final finally fixed flags float float32 float64 forwarder forwardref "
    "fromunmanaged handler hidebysig hresult idispatch il illegal implements import in inf "
    "inheritcheck init initonly instance int int16 int32 int64 int8 interface internalcall "
    "iunknown lasterr lcid legacy library linkcheck literal lpstr lpstruct lptstr lpvoid lpwstr "
    "managed marshal mdtoken method modopt modreq nan native nested newslot no noinlining "
    "nomangle nometadata noncasdemand noncasinheritance noncaslinkdemand nooptimization "
    "noplatform notserialized null nullref object objectref off on opt optil out permitonly "
    "pinned pinvokeimpl platformapi prejitdeny prejitgrant preservesig private privatescope "
    "property public readonly record refany reqmin reqopt reqrefuse reqsecobj request "
    "retargetable rtspecialname runtime safearray sealed sequential serializable specialname "
    "static stdcall storage stream strict string struct synchronized syschar sysstring tail "
    "tbstr thiscall tls to true type typedref uint uint16 uint32 uint64 uint8 unaligned unicode "
    "unmanaged unmanagedexp unsigned unused userdefined value valuetype vararg variant vector "
    "virtual void volatile wchar winapi windowsruntime with x86 ";
// clang-format on
