/* Prints classes and their members. */
#include <stdlib.h>

#include "asm/dis/printer.h"
#include "vm/image/attribute.h"

static bool has_attributes(const Disassembler *dis, Token owner) {
    return token_range_count(attributes_of(dis->image, owner));
}

static void end_line_with_attributes(Disassembler *dis, Token owner) {
    dis_put(dis, "\n");
    dis->depth++;
    dis_attributes(dis, owner);
    dis->depth--;
}

/* ---- Generic parameters ---- */

static void print_generics(Disassembler *dis, Token owner) {
    const Image *image = dis->image;
    TokenRange parameters = image_generic_params(image, owner);
    TOKEN_EACH (parameter, parameters) {
        dis_put(dis, parameter == parameters.first ? "<" : ", ");
        dis_flags(dis, keywords_of_generic_parameter, image_flags(image, parameter), 0);
        TokenRange constraints = image_constraints(image, parameter);
        TOKEN_EACH (constraint, constraints) {
            dis_put(dis, constraint == constraints.first ? "(" : ", ");
            dis_type_token(dis, image_cell(image, constraint, COLUMN_CONSTRAINT_TYPE));
        }
        if (token_range_count(constraints)) dis_put(dis, ") ");
        dis_name(dis, image_name(image, parameter));
    }
    if (token_range_count(parameters)) dis_put(dis, ">");
}

static void print_generic_attributes(Disassembler *dis, Token owner) {
    const Image *image = dis->image;
    TOKEN_EACH (parameter, image_generic_params(image, owner)) {
        uint32_t position = image_cell(image, parameter, COLUMN_GENERIC_PARAM_NUMBER) + 1;
        if (has_attributes(dis, parameter)) {
            dis_directive(dis, ".param");
            buffer_format(dis->output, "type [%u]", position);
            end_line_with_attributes(dis, parameter);
        }
        TOKEN_EACH (constraint, image_constraints(image, parameter)) {
            if (!has_attributes(dis, constraint)) continue;
            dis_directive(dis, ".param");
            buffer_format(dis->output, "constraint [%u], ", position);
            dis_type_token(dis, image_cell(image, constraint, COLUMN_CONSTRAINT_TYPE));
            end_line_with_attributes(dis, constraint);
        }
    }
}

/* ---- Methods ---- */

static void print_import(Disassembler *dis, Token method) {
    const Image *image = dis->image;
    Token row = image_row_with(image, COLUMN_IMPL_MAP_MEMBER, method);
    dis_put(dis, "pinvokeimpl(");
    if (row) {
        dis_quoted(dis, text_of(image_name(image, image_cell(image, row, COLUMN_IMPL_MAP_SCOPE))),
                   '"');
        dis_put(dis, " as ");
        dis_quoted(dis, text_of(image_name(image, row)), '"');
        dis_put(dis, " ");
        dis_flags(dis, keywords_of_pinvoke, image_flags(image, row), 0);
        dis->output->length--;
    }
    dis_put(dis, ") ");
}

/* Ends with a space. */
static void print_parameter_type(Disassembler *dis, const SigType *type, Token param) {
    dis_keywords(dis, keywords_of_parameter, image_flags(dis->image, param));
    dis_type(dis, type);
    dis_put(dis, " ");
    if (param) dis_marshalling(dis, param);
}

static void print_method_heading(Disassembler *dis, Token method) {
    const Image *image = dis->image;
    const Signature *signature = signature_of(&dis->scratch, image, method);
    uint32_t flags = image_flags(image, method);
    dis_directive(dis, ".method");
    dis_keywords(dis, keywords_of_method, flags);
    if (flags & METHOD_FLAG_PINVOKE) print_import(dis, method);
    dis_convention(dis, signature);
    print_parameter_type(dis, signature->result, image_param(image, method, 0));
    dis_name(dis, image_name(image, method));
    print_generics(dis, method);
    dis_put(dis, "(");
    for (uint32_t i = 0; i < signature->count; i++) {
        Token param = image_param(image, method, i + 1);
        if (i) dis_put(dis, ", ");
        print_parameter_type(dis, signature->types[i], param);
        if (*image_name(image, param)) dis_name(dis, image_name(image, param));
        else dis->output->length--;
    }
    dis_put(dis, ") ");
    dis_flags(dis, keywords_of_implementation, image_cell(image, method, COLUMN_METHOD_IMPL_FLAGS),
              0);
}

/* A type's MethodImpl rows by the method that they belong in; 0 has those of no such method. */
typedef VECTOR(Token) Overrides;

static Map overrides_by_method(Arena *arena, const Image *image, Token type) {
    Map map = {0};
    TOKEN_EACH (row, image_method_impls(image, type)) {
        Token body = image_cell(image, row, COLUMN_METHOD_IMPL_BODY);
        if (token_table(body) != TABLE_METHOD || image_owner(image, body) != type) body = 0;
        if (!map_get(&map, body)) map_put(arena, &map, body, ARENA_NEW(arena, Overrides));
        Overrides *rows = map_get(&map, body);
        VECTOR_PUSH(arena, rows, row);
    }
    return map;
}

static void print_overrides(Disassembler *dis, const Map *overrides, Token method) {
    const Overrides *rows = map_get(overrides, method);
    for (uint32_t i = 0; rows && i < rows->count; i++) {
        dis_directive(dis, ".override");
        dis_put(dis, "method ");
        dis_member(dis, image_cell(dis->image, rows->items[i], COLUMN_METHOD_IMPL_DECLARATION));
        if (!method) {
            dis_put(dis, " with method ");
            dis_member(dis, image_cell(dis->image, rows->items[i], COLUMN_METHOD_IMPL_BODY));
        }
        dis_put(dis, "\n");
    }
}

static void print_method(Disassembler *dis, Token method, const Map *overrides, bool shows_source) {
    const Image *image = dis->image;
    dis->method = method;
    print_method_heading(dis, method);
    dis_open(dis);
    if (method == image->entry_point) {
        dis_directive(dis, ".entrypoint");
        dis->output->chars[dis->output->length - 1] = '\n';
    }
    dis_attributes(dis, method);
    dis_permissions(dis, method);
    print_generic_attributes(dis, method);
    TOKEN_EACH (param, image_params(image, method)) {
        if (!has_attributes(dis, param) && !image_constant(image, param)) continue;
        dis_directive(dis, ".param");
        buffer_format(dis->output, "[%u]", image_cell(image, param, COLUMN_PARAM_SEQUENCE));
        dis_constant(dis, param);
        end_line_with_attributes(dis, param);
    }
    print_overrides(dis, overrides, method);
    dis_body(dis, method, shows_source);
    dis_close(dis);
    dis_put(dis, " ");
    dis_comment(dis, "end of method %s::%s", image_name(image, dis->type),
                image_name(image, method));
    dis->method = 0;
}

/* ---- Fields, properties and events ---- */

static void print_field(Disassembler *dis, Token field) {
    const Image *image = dis->image;
    Token layout = image_field_layout(image, field);
    dis_directive(dis, ".field");
    if (layout)
        buffer_format(dis->output, "[%u] ", image_cell(image, layout, COLUMN_FIELD_LAYOUT_OFFSET));
    dis_keywords(dis, keywords_of_field, image_flags(image, field));
    dis_marshalling(dis, field);
    dis_type(dis, signature_of(&dis->scratch, image, field)->result);
    dis_put(dis, " ");
    dis_name(dis, image_name(image, field));
    bool has_data = image_row_with(image, COLUMN_FIELD_RVA_FIELD, field);
    if (has_data) buffer_format(dis->output, " at D_%04u", ++dis->data_count);
    dis_constant(dis, field);
    end_line_with_attributes(dis, field);
    if (!has_data) return;
    dis_directive(dis, ".data");
    buffer_format(dis->output, "D_%04u = bytearray ", dis->data_count);
    dis_bytes(dis, image_field_data(image, field));
    dis_put(dis, "\n");
}

static void print_property_or_event(Disassembler *dis, Token member) {
    const Image *image = dis->image;
    bool is_event = token_table(member) == TABLE_EVENT;
    const Signature *signature = is_event ? NULL : signature_of(&dis->scratch, image, member);
    Token handler = image_cell(image, member, COLUMN_EVENT_TYPE);
    dis_put(dis, "\n");
    dis_directive(dis, is_event ? ".event" : ".property");
    dis_keywords(dis, keywords_of_property, image_flags(image, member));
    if (signature) {
        dis_convention(dis, signature);
        dis_type(dis, signature->result);
    }
    if (handler) dis_type_token(dis, handler);
    dis_put(dis, " ");
    dis_name(dis, image_name(image, member));
    if (signature) {
        dis_parameter_types(dis, signature);
        dis_constant(dis, member);
    }
    dis_open(dis);
    dis_attributes(dis, member);
    TOKEN_EACH (row, image_semantics(image, member)) {
        dis_indent(dis);
        dis_keywords(dis, keywords_of_accessor, image_cell(image, row, COLUMN_SEMANTICS_KIND));
        dis_member(dis, image_cell(image, row, COLUMN_SEMANTICS_METHOD));
        dis_put(dis, "\n");
    }
    dis_close(dis);
    dis_put(dis, "\n");
}

/* ---- Classes ---- */

static void print_class_heading(Disassembler *dis, Token type) {
    const Image *image = dis->image;
    dis_directive(dis, ".class");
    dis_flags(dis, keywords_of_class, image_flags(image, type), TYPE_FLAG_HAS_SECURITY);
    dis_declared_name(dis, type);
    print_generics(dis, type);
    Token base = image_cell(image, type, COLUMN_TYPE_DEF_EXTENDS);
    if (base) {
        dis_put(dis, "\n");
        dis_indent(dis);
        dis_put(dis, "    extends ");
        dis_type_token(dis, base);
    }
    TokenRange interfaces = image_interface_impls(image, type);
    TOKEN_EACH (row, interfaces) {
        dis_put(dis, row == interfaces.first ? "\n" : ",\n");
        dis_indent(dis);
        dis_put(dis, row == interfaces.first ? "    implements " : "               ");
        dis_type_token(dis, image_cell(image, row, COLUMN_INTERFACE_IMPL_INTERFACE));
    }
}

static void print_class_details(Disassembler *dis, Token type, const Map *overrides) {
    const Image *image = dis->image;
    dis_attributes(dis, type);
    dis_permissions(dis, type);
    print_generic_attributes(dis, type);
    TOKEN_EACH (row, image_interface_impls(image, type)) {
        if (!has_attributes(dis, row)) continue;
        dis_directive(dis, ".interfaceimpl");
        dis_put(dis, "type ");
        dis_type_token(dis, image_cell(image, row, COLUMN_INTERFACE_IMPL_INTERFACE));
        end_line_with_attributes(dis, row);
    }
    Token layout = image_class_layout(image, type);
    if (layout) {
        dis_directive(dis, ".pack");
        buffer_format(dis->output, "%u\n", image_cell(image, layout, COLUMN_CLASS_LAYOUT_PACKING));
        dis_directive(dis, ".size");
        buffer_format(dis->output, "%u\n", image_cell(image, layout, COLUMN_CLASS_LAYOUT_SIZE));
    }
    print_overrides(dis, overrides, 0);
    TOKEN_EACH (field, image_fields(image, type)) print_field(dis, field);
}

/* The filter may join a type to its method with "::" or a dot. */
static bool is_wanted(Disassembler *dis, Token type, Token method) {
    const char *filter = dis->options.filter;
    if (!filter) return true;
    const char *name = image_type_name(&dis->scratch, dis->image, type, '/');
    if (method)
        name = text_format(&dis->scratch, strstr(filter, "::") ? "%s::%s" : "%s.%s", name,
                           image_name(dis->image, method));
    return strstr(name, filter);
}

static void leave_blank_line(Disassembler *dis) {
    Text text = buffer_as_text(dis->output);
    if (text.length && !text_ends_with(text, "{\n")) dis_put(dis, "\n");
}

/* Takes it back, and returns false, if the filter wants nothing in it. */
static bool print_class(Disassembler *dis, Token type) {
    const Image *image = dis->image;
    size_t start = dis->output->length;
    Map overrides = overrides_by_method(&dis->arena, image, type);
    bool is_whole = is_wanted(dis, type, 0), is_shown = is_whole;
    dis->type = type;
    leave_blank_line(dis);
    print_class_heading(dis, type);
    dis_open(dis);
    if (is_whole) print_class_details(dis, type, &overrides);
    TOKEN_EACH (method, image_methods(image, type)) {
        arena_reset(&dis->scratch);
        if (!is_wanted(dis, type, method)) continue;
        leave_blank_line(dis);
        print_method(dis, method, &overrides, true);
        is_shown = true;
    }
    if (is_whole) {
        TOKEN_EACH (property, image_properties(image, type)) print_property_or_event(dis, property);
        TOKEN_EACH (event, image_events(image, type)) print_property_or_event(dis, event);
    }
    for (Token nested = image_first_nested(image, type); nested;
         nested = image_next_nested(image, nested))
        is_shown |= print_class(dis, nested);
    dis_close(dis);
    dis_put(dis, " ");
    dis_comment(dis, "end of class %s", image_name(image, type));
    if (!is_shown) dis->output->length = start;
    return is_shown;
}

static bool is_empty(const Image *image, Token type) {
    return !token_range_count(image_fields(image, type)) &&
           !token_range_count(image_methods(image, type)) && !image_first_nested(image, type);
}

bool disassembler_print(const Image *image, DisassemblerOptions options, Buffer *listing) {
    Disassembler dis;
    dis_start(&dis, image, options, listing);
    bool has_match = !options.filter;
    if (!options.filter) dis_manifest(&dis);
    TOKEN_EACH (type, image_rows(image, TABLE_TYPE_DEF)) {
        if (image_enclosing_type(image, type)) continue;
        if (type != GLOBAL_TYPE_TOKEN || !is_empty(image, type))
            has_match |= print_class(&dis, type);
    }
    dis_finish(&dis);
    return has_match;
}

DisassembledLines disassembler_method(Arena *arena, const Image *image, Token method) {
    Disassembler dis;
    Buffer listing = {0};
    dis_start(&dis, image, (DisassemblerOptions){0}, &listing);
    dis.type = image_owner(image, method);
    Map overrides = overrides_by_method(&dis.arena, image, dis.type);
    print_method(&dis, method, &overrides, false);
    dis_finish(&dis);

    DisassembledLines lines = {0};
    for (char *text = buffer_finish(&listing, arena), *end; *text; text = end + 1) {
        end = strchr(text, '\n');
        *end = 0;
        DisassembledLine line = {DISASSEMBLER_NO_OFFSET, text, ""};
        char *label = text + strspn(text, " "), *colon = strstr(label, ": ");
        if (text_starts_with(text_of(label), "IL_") && colon)
            line = (DisassembledLine){(uint32_t)strtoul(label + 3, NULL, 16), text, colon + 2};
        VECTOR_PUSH(arena, &lines, line);
    }
    return lines;
}
