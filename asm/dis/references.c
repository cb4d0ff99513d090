/* Prints types, signatures, and references to fields and methods. */
#include "asm/dis/printer.h"

/* Past this, telling whether a name is unique would cost too much, and numbers serve. */
enum { MOST_NAMED_PARAMETERS = 32 };

void dis_declared_name(Disassembler *dis, Token type) {
    const char *space = image_namespace(dis->image, type), *name = image_name(dis->image, type);
    if (*space) {
        dis_name(dis, space);
        dis_put(dis, ".");
    }
    dis_name(dis, name);
}

static void print_scope(Disassembler *dis, Token scope) {
    if (token_table(scope) != TABLE_ASSEMBLY_REF && token_table(scope) != TABLE_MODULE_REF) return;
    dis_put(dis, token_table(scope) == TABLE_MODULE_REF ? "[.module " : "[");
    dis_name(dis, image_name(dis->image, scope));
    dis_put(dis, "]");
}

static void print_type_name(Disassembler *dis, Token type) {
    const Text *known = map_get(&dis->type_names, type);
    if (known) {
        buffer_text(dis->output, *known);
        return;
    }
    size_t start = dis->output->length;
    Token enclosing = image_enclosing_type(dis->image, type);
    if (enclosing) {
        print_type_name(dis, enclosing);
        dis_put(dis, "/");
    } else {
        print_scope(dis, image_cell(dis->image, type, COLUMN_TYPE_REF_SCOPE));
    }
    dis_declared_name(dis, type);
    Text text = {dis->output->chars + start, dis->output->length - start};
    text.chars = text_copy(&dis->arena, text);
    map_put(&dis->arena, &dis->type_names, type, arena_copy(&dis->arena, &text, sizeof text));
}

static void print_generic_parameter(Disassembler *dis, Token owner, uint32_t number) {
    TokenRange all = owner ? image_generic_params(dis->image, owner) : (TokenRange){0};
    uint32_t count = token_range_count(all);
    const char *name = number < count && count <= MOST_NAMED_PARAMETERS
                           ? image_name(dis->image, all.first + number)
                           : "";
    for (uint32_t i = 0; *name && i < count; i++)
        if (i != number && string_equal(name, image_name(dis->image, all.first + i))) name = "";
    if (*name) dis_name(dis, name);
    else dis_integer(dis, number);
}

static void print_shape(Disassembler *dis, const ArrayShape *shape) {
    dis_put(dis, "[");
    for (uint32_t i = 0; i < shape->rank; i++) {
        if (i) dis_put(dis, ",");
        int64_t low = i < shape->bound_count ? shape->lower_bounds[i] : 0;
        if (i < shape->bound_count || i < shape->size_count) dis_integer(dis, low);
        if (i < shape->bound_count || i < shape->size_count || shape->rank == 1)
            dis_put(dis, "...");
        bool has_size = i < shape->size_count && (shape->sizes[i] || i + 1 == shape->size_count);
        if (has_size) dis_integer(dis, low + shape->sizes[i] - 1);
    }
    dis_put(dis, "]");
}

static void print_arguments(Disassembler *dis, const SigType **types, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        dis_put(dis, i ? ", " : "<");
        dis_type(dis, types[i]);
    }
    dis_put(dis, ">");
}

void dis_type(Disassembler *dis, const SigType *type) {
    ElementType element = type->element;
    if (type->inner) dis_type(dis, type->inner);
    if (element == ELEMENT_MODREQ || element == ELEMENT_MODOPT || element == ELEMENT_PINNED)
        dis_put(dis, " ");
    dis_put(dis, element_info[element].ilasm);
    switch (element) {
    case ELEMENT_CLASS:
    case ELEMENT_VALUETYPE:
        dis_put(dis, " ");
        print_type_name(dis, type->token);
        break;
    case ELEMENT_VAR: print_generic_parameter(dis, dis->type, type->number); break;
    case ELEMENT_MVAR: print_generic_parameter(dis, dis->method, type->number); break;
    case ELEMENT_ARRAY: print_shape(dis, type->shape); break;
    case ELEMENT_GENERICINST: print_arguments(dis, type->arguments, type->argument_count); break;
    case ELEMENT_MODREQ:
    case ELEMENT_MODOPT:
        dis_put(dis, "(");
        dis_type_token(dis, type->token);
        dis_put(dis, ")");
        break;
    case ELEMENT_FNPTR:
        dis_put(dis, " ");
        dis_convention(dis, type->method);
        dis_type(dis, type->method->result);
        dis_put(dis, " *");
        dis_parameter_types(dis, type->method);
        break;
    default: break;
    }
}

void dis_type_token(Disassembler *dis, Token type) {
    if (token_table(type) != TABLE_TYPE_SPEC) print_type_name(dis, type);
    else dis_type(dis, signature_of_type_spec(&dis->scratch, dis->image, type));
}

void dis_convention(Disassembler *dis, const Signature *signature) {
    if (signature->has_this) dis_put(dis, "instance ");
    if (signature->explicit_this) dis_put(dis, "explicit ");
    if (signature->kind != SIGNATURE_METHOD)
        dis_keywords(dis, keywords_of_calling, signature->kind);
}

void dis_parameter_types(Disassembler *dis, const Signature *signature) {
    dis_put(dis, "(");
    for (uint32_t i = 0; i < signature->count; i++) {
        if (i) dis_put(dis, ", ");
        if (signature->count - i == signature->extra_count) dis_put(dis, "..., ");
        dis_type(dis, signature->types[i]);
    }
    dis_put(dis, ")");
}

bool dis_is_field(const Disassembler *dis, Token member) {
    return signature_summary(image_signature(dis->image, member)).kind == SIGNATURE_FIELD;
}

static void print_owner(Disassembler *dis, Token member) {
    Token owner = image_owner(dis->image, member);
    if (token_table(owner) == TABLE_METHOD) owner = image_owner(dis->image, owner);
    if (token_table(owner) == TABLE_MODULE_REF) {
        print_scope(dis, owner);
        dis_put(dis, "'<Module>'");
    } else {
        dis_type_token(dis, owner);
    }
    dis_put(dis, "::");
}

void dis_member(Disassembler *dis, Token member) {
    const Signature *arguments = NULL;
    if (token_table(member) == TABLE_METHOD_SPEC) {
        arguments = signature_of(&dis->scratch, dis->image, member);
        member = image_cell(dis->image, member, COLUMN_METHOD_SPEC_METHOD);
    }
    const Signature *signature = signature_of(&dis->scratch, dis->image, member);
    /* The signature's generic parameters are the member's own, and not those in scope here. */
    Token type = dis->type, method = dis->method;
    dis->type = dis->method = 0;
    dis_convention(dis, signature);
    dis_type(dis, signature->result);
    dis_put(dis, " ");
    dis->type = type;
    dis->method = method;
    print_owner(dis, member);
    dis_name(dis, image_name(dis->image, member));
    if (arguments) print_arguments(dis, arguments->types, arguments->count);
    else if (signature->generic_count)
        buffer_format(dis->output, "<[%u]>", signature->generic_count);
    dis->type = dis->method = 0;
    if (signature->kind != SIGNATURE_FIELD) dis_parameter_types(dis, signature);
    dis->type = type;
    dis->method = method;
}
