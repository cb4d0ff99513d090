/* Finds the benchmarks of an assembly by BenchmarkDotNet's attributes. */
#include <inttypes.h>

#include "bench/measure/benchmark.h"

#define ATTRIBUTE(name) "BenchmarkDotNet.Attributes." name "Attribute"

enum { MOST_BENCHMARKS = 10000, DEEPEST_BASE = 64 };

typedef struct Discovery {
    Arena *arena;
    const Image *image;
    Diagnostics *diagnostics;
    VECTOR(Token) lineage;         /* the class in hand, and its bases in this assembly */
    VECTOR(Token) measured, hooks; /* the methods of that lineage */
    Benchmarks found;
} Discovery;

typedef struct Axis {
    const char *name;
    Token member;
    const AttributeValue *values;
} Axis;

typedef VECTOR(Axis) Axes;

static void refuse(Discovery *discovery, Token member, const char *reason) {
    const Image *image = discovery->image;
    diagnostics_file_error(discovery->diagnostics, image->path, "HOIST4001", "%s.%s: %s",
                           image_name(image, image_owner(image, member)), image_name(image, member),
                           reason);
}

/* Empty for attribute 0. */
static AttributeArguments arguments_of(Discovery *discovery, Token attribute) {
    AttributeArguments arguments = {0};
    return attribute && attribute_decode(discovery->arena, discovery->image, attribute, &arguments)
               ? arguments
               : (AttributeArguments){0};
}

/* The array of a `params` constructor. A lone null is one value. */
static const AttributeValue *list_of(Discovery *discovery, Token attribute) {
    static AttributeValue null = {.element = ELEMENT_STRING, .is_null = true};
    static const AttributeValue lone_null = {.count = 1, .items = &null}, empty;
    AttributeArguments arguments = arguments_of(discovery, attribute);
    return !arguments.fixed.count           ? &empty
           : arguments.fixed.items->is_null ? &lone_null
                                            : arguments.fixed.items;
}

static const char *enum_member(const Image *image, const AttributeValue *value) {
    Text name = value->enum_name;
    for (size_t i = 0; i < value->enum_name.length; i++)
        if (strchr(".+", value->enum_name.chars[i]))
            name = (Text){value->enum_name.chars + i + 1, value->enum_name.length - i - 1};
    TOKEN_EACH (field, image_rows(image, TABLE_FIELD)) {
        Bytes constant = image_blob(image, image_constant(image, field), COLUMN_CONSTANT_VALUE);
        if (constant.length && constant.length <= sizeof value->integer &&
            text_is(name, image_name(image, image_owner(image, field))) &&
            memcmp(constant.data, &value->integer, constant.length) == 0)
            return image_name(image, field);
    }
    return NULL;
}

static const char *show(Discovery *discovery, const AttributeValue *value) {
    Arena *arena = discovery->arena;
    const char *member = value->enum_name.length ? enum_member(discovery->image, value) : NULL;
    if (member || value->is_null) return member ? member : "?";
    switch (value->element) {
    case ELEMENT_BOOLEAN: return value->integer ? "True" : "False";
    case ELEMENT_R4: return text_format(arena, "%.7g", value->real);
    case ELEMENT_R8: return text_format(arena, "%.15g", value->real);
    case ELEMENT_U8: return text_format(arena, "%" PRIu64, (uint64_t)value->integer);
    case ELEMENT_STRING:
    case ELEMENT_CLASS: return text_copy(arena, value->text);
    case ELEMENT_CHAR: {
        Buffer letter = {0};
        buffer_utf16(&letter, (Utf16){&(uint16_t){(uint16_t)value->integer}, 1});
        return buffer_finish(&letter, arena);
    }
    default: return text_format(arena, "%" PRId64, value->integer);
    }
}

static void add_axis(Discovery *discovery, Axes *axes, Token member, Token target) {
    Token attribute = attribute_find(discovery->image, member, ATTRIBUTE("Params"));
    if (attribute && !target) refuse(discovery, member, "a [Params] property needs a setter");
    else if (attribute)
        VECTOR_PUSH(
            discovery->arena, axes,
            (Axis){image_name(discovery->image, member), target, list_of(discovery, attribute)});
}

static Axes find_axes(Discovery *discovery) {
    const Image *image = discovery->image;
    Axes axes = {0};
    for (uint32_t i = 0; i < discovery->lineage.count; i++) {
        TOKEN_EACH (field, image_fields(image, discovery->lineage.items[i]))
            add_axis(discovery, &axes, field, field);
        TOKEN_EACH (property, image_properties(image, discovery->lineage.items[i]))
            add_axis(discovery, &axes, property, image_accessor(image, property, SEMANTICS_SETTER));
    }
    return axes;
}

/* One that names the benchmark as its target comes before one for all. */
static Token find_hook(Discovery *discovery, const char *kind, const char *benchmark) {
    Token general = 0;
    for (uint32_t i = 0; i < discovery->hooks.count; i++) {
        Token method = discovery->hooks.items[i];
        Token attribute = attribute_find(discovery->image, method, kind);
        AttributeArguments arguments = arguments_of(discovery, attribute);
        const AttributeValue *one = attribute_named(&arguments, "Target"),
                             *many = attribute_named(&arguments, "Targets");
        if (one && text_is(one->text, benchmark)) return method;
        for (uint32_t j = 0; many && j < many->count; j++)
            if (text_is(many->items[j].text, benchmark)) return method;
        if (attribute && !one && !many && !general) general = method;
    }
    return general;
}

static void add_setting(Discovery *discovery, Benchmark *benchmark, const char *name, Token member,
                        const AttributeValue *value) {
    VECTOR_PUSH(discovery->arena, &benchmark->settings,
                (Setting){name, show(discovery, value), member, value});
}

static void add_benchmark(Discovery *discovery, Benchmark *benchmark) {
    Buffer parameters = {0}, name = {0};
    buffer_format(&name, "%s.%s", benchmark->type_name, benchmark->method_name);
    for (uint32_t i = 0; i < benchmark->settings.count; i++) {
        const Setting *setting = &benchmark->settings.items[i];
        buffer_format(&parameters, "%s%s=%s", i ? "&" : "", setting->name, setting->shown);
        buffer_format(&name, "%s%s: %s%s", i ? ", " : "(", setting->name, setting->shown,
                      i + 1 == benchmark->settings.count ? ")" : "");
    }
    benchmark->parameters = buffer_finish(&parameters, discovery->arena);
    benchmark->full_name = buffer_finish(&name, discovery->arena);
    VECTOR_PUSH(discovery->arena, &discovery->found, benchmark);
}

static Benchmark *new_benchmark(Discovery *discovery, Token method, Axes axes,
                                uint32_t combination) {
    const Image *image = discovery->image;
    Arena *arena = discovery->arena;
    AttributeArguments arguments =
        arguments_of(discovery, attribute_find(image, method, ATTRIBUTE("Benchmark")));
    const AttributeValue *baseline = attribute_named(&arguments, "Baseline"),
                         *title = attribute_named(&arguments, "Description");
    const AttributeValue *operations = attribute_named(&arguments, "OperationsPerInvoke");
    const AttributeValue *categories =
        list_of(discovery, attribute_find(image, method, ATTRIBUTE("BenchmarkCategory")));
    const char *name = image_name(image, method);
    Benchmark *benchmark = ARENA_NEW(arena, Benchmark);
    *benchmark = (Benchmark){
        .type = discovery->lineage.items[0],
        .method = method,
        .setup = find_hook(discovery, ATTRIBUTE("GlobalSetup"), name),
        .cleanup = find_hook(discovery, ATTRIBUTE("GlobalCleanup"), name),
        .type_name = image_type_name(arena, image, discovery->lineage.items[0], '+'),
        .method_name = name,
        .title = title && !title->is_null ? text_copy(arena, title->text) : name,
        .category = categories->count ? text_copy(arena, categories->items[0].text) : "",
        .operations_per_call =
            operations && operations->integer > 0 ? (uint32_t)operations->integer : 1,
        .is_baseline = baseline && baseline->integer};
    uint32_t stride = 1;
    for (uint32_t i = 0; i < axes.count; i++) stride *= axes.items[i].values->count;
    for (uint32_t i = 0; i < axes.count; i++) {
        const Axis *axis = &axes.items[i];
        stride /= axis->values->count;
        add_setting(discovery, benchmark, axis->name, axis->member,
                    &axis->values->items[combination / stride % axis->values->count]);
    }
    return benchmark;
}

static void add_method(Discovery *discovery, Token method, Axes axes, uint32_t combination) {
    const Image *image = discovery->image;
    bool has_arguments = false;
    TOKEN_EACH (attribute, attributes_of(image, method)) {
        if (!image_type_is(image, attribute_type(image, attribute), ATTRIBUTE("Arguments")))
            continue;
        Benchmark *benchmark = new_benchmark(discovery, method, axes, combination);
        const AttributeValue *values = list_of(discovery, attribute);
        for (uint32_t i = 0; i < values->count; i++)
            add_setting(discovery, benchmark, image_name(image, image_param(image, method, i + 1)),
                        0, &values->items[i]);
        add_benchmark(discovery, benchmark);
        has_arguments = true;
    }
    if (!has_arguments)
        add_benchmark(discovery, new_benchmark(discovery, method, axes, combination));
}

/* These would change what is measured, so they cannot be passed over. */
static void refuse_unknown_attributes(Discovery *discovery) {
    static const char *const unknown[] = {ATTRIBUTE("ParamsSource"), ATTRIBUTE("ParamsAllValues"),
                                          ATTRIBUTE("ArgumentsSource"), ATTRIBUTE("IterationSetup"),
                                          ATTRIBUTE("IterationCleanup")};
    const Image *image = discovery->image;
    TOKEN_EACH (attribute, image_rows(image, TABLE_ATTRIBUTE))
        for (size_t i = 0; i < COUNT_OF(unknown); i++)
            if (image_type_is(image, attribute_type(image, attribute), unknown[i]))
                refuse(discovery, image_cell(image, attribute, COLUMN_ATTRIBUTE_PARENT),
                       text_format(discovery->arena, "hoist does not support %s", unknown[i]));
}

/* An override that repeats its base's [Benchmark] is the same benchmark. */
static void add_methods_of(Discovery *discovery, Token type, TextMap *overridden) {
    const Image *image = discovery->image;
    TOKEN_EACH (method, image_methods(image, type)) {
        if (attribute_find(image, method, ATTRIBUTE("GlobalSetup")) ||
            attribute_find(image, method, ATTRIBUTE("GlobalCleanup")))
            VECTOR_PUSH(discovery->arena, &discovery->hooks, method);
        if (!attribute_find(image, method, ATTRIBUTE("Benchmark"))) continue;
        Text name = text_of(image_name(image, method));
        Token by = (Token)(uintptr_t)text_map_get(overridden, name);
        if (by && by != type) continue;
        VECTOR_PUSH(discovery->arena, &discovery->measured, method);
        text_map_put(discovery->arena, overridden, name, (void *)(uintptr_t)type);
    }
}

static void find_lineage(Discovery *discovery, Token type) {
    const Image *image = discovery->image;
    TextMap overridden = {0};
    discovery->lineage.count = discovery->measured.count = discovery->hooks.count = 0;
    for (Token base = type;
         token_table(base) == TABLE_TYPE_DEF && base && discovery->lineage.count < DEEPEST_BASE;
         base = image_type_definition(image, image_cell(image, base, COLUMN_TYPE_DEF_EXTENDS))) {
        VECTOR_PUSH(discovery->arena, &discovery->lineage, base);
        add_methods_of(discovery, base, &overridden);
    }
}

static void add_class(Discovery *discovery, Token type) {
    find_lineage(discovery, type);
    Axes axes = find_axes(discovery);
    uint64_t combinations = 1;
    for (uint32_t i = 0; i < axes.count; i++)
        if ((combinations *= axes.items[i].values->count) > MOST_BENCHMARKS) {
            refuse(discovery, axes.items[i].member,
                   "the [Params] values make more than 10,000 combinations");
            return;
        }
    for (uint32_t combination = 0; combination < combinations; combination++)
        for (uint32_t i = 0; i < discovery->measured.count; i++)
            add_method(discovery, discovery->measured.items[i], axes, combination);
}

Benchmarks benchmark_discover(Arena *arena, const Image *program, Diagnostics *diagnostics) {
    Discovery discovery = {.arena = arena, .image = program, .diagnostics = diagnostics};
    refuse_unknown_attributes(&discovery);
    TOKEN_EACH (type, image_rows(program, TABLE_TYPE_DEF))
        if (!(image_flags(program, type) & TYPE_FLAG_ABSTRACT)) add_class(&discovery, type);
    return discovery.found;
}
