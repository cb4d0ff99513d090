/* The sizes that 64-bit .NET gives to values and environments, from signatures alone. */
#include "bench/explain/model.h"

enum { OBJECT_HEADER = 16, LARGEST_VALUE = 1 << 27, MOST_STRUCTS = 256 };

static const Layout unknown = {.size = 1, .alignment = 1, .is_lower_bound = true};
static const Layout reference = {.size = 8, .alignment = 8, .holds_object = true};

// clang-format off
static const struct {
    const char *name;
    uint8_t size, alignment;
} framework_structs[] = {
    {"System.DateOnly", 4, 4},        {"System.DateTime", 8, 8},  {"System.DateTimeOffset", 16, 8},
    {"System.DayOfWeek", 4, 4},       {"System.Decimal", 16, 8},  {"System.Guid", 16, 4},
    {"System.Index", 4, 4},           {"System.Range", 8, 4},     {"System.StringComparison", 4, 4},
    {"System.TimeOnly", 8, 8},        {"System.TimeSpan", 8, 8},  {"System.Memory`1", 16, 8},
    {"System.ReadOnlyMemory`1", 16, 8},                           {"System.ArraySegment`1", 16, 8},
    {"System.Threading.CancellationToken", 8, 8},
    {"System.Collections.Immutable.ImmutableArray`1", 8, 8},
};
// clang-format on

typedef struct Measure {
    Assembly *assembly;
    const Layout *arguments;
    uint32_t argument_count;
    uint32_t *budget; /* of structs to open, since one may contain itself */
} Measure;

/* .NET orders a class's fields, and those of a tuple or a struct with references, to leave no
   gaps. */
typedef struct Fields {
    Layout in_order;
    uint32_t packed;
    bool has_reference;
} Fields;

static uint32_t limited(size_t size) {
    return size < LARGEST_VALUE ? (uint32_t)size : LARGEST_VALUE;
}

static void add_field(Fields *fields, Layout field) {
    Layout *whole = &fields->in_order;
    whole->size = limited(align_up(whole->size, field.alignment) + field.size);
    if (field.alignment > whole->alignment) whole->alignment = field.alignment;
    whole->is_lower_bound |= field.is_lower_bound;
    whole->holds_object |= field.holds_object;
    fields->packed = limited((size_t)fields->packed + field.size);
}

static Layout finish(Fields fields, bool is_packed) {
    Layout layout = fields.in_order;
    if (!layout.size) return (Layout){.size = 1, .alignment = 1};
    layout.size = limited(align_up(is_packed ? fields.packed : layout.size, layout.alignment));
    return layout;
}

static Layout measure_type(Measure measure, const SigType *type);

static Layout measure_defined(Measure measure, Token type) {
    const Image *image = measure.assembly->image;
    Fields fields = {0};
    uint32_t largest = 1;
    TOKEN_EACH (field, image_fields(image, type)) {
        if (image_flags(image, field) & FIELD_FLAG_STATIC) continue;
        const SigType *field_type =
            signature_of(measure.assembly->model->arena, image, field)->result;
        Layout layout = measure_type(measure, field_type);
        add_field(&fields, layout);
        fields.has_reference |= layout.holds_object || field_type->element == ELEMENT_STRING;
        if (layout.size > largest) largest = layout.size;
    }
    uint32_t order = image_flags(image, type) & TYPE_LAYOUT_MASK;
    Layout layout = finish(fields, fields.has_reference || order != TYPE_FLAG_SEQUENTIAL);
    if (order == TYPE_FLAG_EXPLICIT) layout.size = largest;
    if (image_cell(image, image_class_layout(image, type), COLUMN_CLASS_LAYOUT_PACKING))
        layout = (Layout){order == TYPE_FLAG_EXPLICIT ? largest : fields.packed, 1, true,
                          layout.holds_object};
    layout.is_lower_bound |= order == TYPE_FLAG_EXPLICIT;
    return layout;
}

static Layout measure_struct(Measure measure, Token type) {
    const Image *image = measure.assembly->image;
    for (size_t i = 0; i < COUNT_OF(framework_structs); i++)
        if (image_type_is(image, type, framework_structs[i].name))
            return (Layout){framework_structs[i].size, framework_structs[i].alignment, false,
                            .holds_object = measure.argument_count > 0};
    bool is_nullable = image_type_is(image, type, "System.Nullable`1");
    bool is_tuple = string_equal(image_namespace(image, type), "System") &&
                    text_starts_with(text_of(image_name(image, type)), "ValueTuple`");
    if (is_nullable || is_tuple ||
        image_type_is(image, type, "System.Collections.Generic.KeyValuePair`2")) {
        Fields fields = {0};
        if (is_nullable) add_field(&fields, (Layout){.size = 1, .alignment = 1});
        for (uint32_t i = 0; i < measure.argument_count; i++)
            add_field(&fields, measure.arguments[i]);
        return finish(fields, is_tuple);
    }
    Definition definition = model_type(measure.assembly, type);
    if (!definition.assembly || !*measure.budget) return unknown;
    --*measure.budget;
    measure.assembly = definition.assembly;
    return measure_defined(measure, definition.token);
}

static Layout measure_type(Measure measure, const SigType *type) {
    type = sig_type_unmodified(type);
    const SigType *definition = type->element == ELEMENT_GENERICINST ? type->inner : type;
    ElementType element = definition->element;
    if (element == ELEMENT_VAR && type->number < measure.argument_count)
        return measure.arguments[type->number];
    if (element == ELEMENT_VALUETYPE) {
        uint32_t count = type == definition ? 0 : type->argument_count;
        Layout *arguments = ARENA_ARRAY(measure.assembly->model->arena, Layout, count);
        for (uint32_t i = 0; i < count; i++)
            arguments[i] = measure_type(measure, type->arguments[i]);
        return measure_struct((Measure){measure.assembly, arguments, count, measure.budget},
                              definition->token);
    }
    uint32_t size = element_info[element].size;
    if (!size) return unknown;
    return (Layout){size, size < 8 ? size : 8,
                    .holds_object = element == ELEMENT_CLASS || element == ELEMENT_OBJECT ||
                                    element == ELEMENT_SZARRAY || element == ELEMENT_ARRAY};
}

static bool is_reference_parameter(Assembly *assembly, Token parameter) {
    const Image *image = assembly->image;
    bool is_reference =
        image_cell(image, parameter, COLUMN_GENERIC_PARAM_FLAGS) & GENERIC_FLAG_REFERENCE_TYPE;
    TOKEN_EACH (constraint, image_constraints(image, parameter)) {
        Definition base =
            model_type(assembly, image_cell(image, constraint, COLUMN_CONSTRAINT_TYPE));
        is_reference |= base.assembly &&
                        !(image_flags(base.assembly->image, base.token) & TYPE_FLAG_INTERFACE) &&
                        !string_equal(image_namespace(base.assembly->image, base.token), "System");
    }
    return is_reference;
}

Layout layout_of_type(Assembly *assembly, const SigType *type, Token owner) {
    TokenRange parameters = image_generic_params(assembly->image, owner);
    uint32_t budget = MOST_STRUCTS, count = 0;
    Layout *arguments = ARENA_ARRAY(assembly->model->arena, Layout, token_range_count(parameters));
    TOKEN_EACH (parameter, parameters)
        arguments[count++] = is_reference_parameter(assembly, parameter) ? reference : unknown;
    return measure_type((Measure){assembly, arguments, count, &budget}, type);
}

Layout layout_of_environment(const Environment *environment) {
    Fields fields = {0};
    for (uint32_t i = 0; i < environment->variables.count; i++)
        add_field(&fields, environment->variables.items[i]->layout);
    Layout layout = finish(fields, true);
    if (environment->is_struct) return layout;
    layout.size = limited(align_up(OBJECT_HEADER + layout.size, 8));
    return layout;
}
