/* Prints the directives that describe the assembly and what it refers to, and custom attributes. */
#include "asm/dis/printer.h"
#include "vm/image/attribute.h"

static void print_assigned(Disassembler *dis, Bytes bytes) {
    dis_put(dis, "= ");
    dis_bytes(dis, bytes);
    dis_put(dis, "\n");
}

void dis_attributes(Disassembler *dis, Token owner) {
    TOKEN_EACH (row, attributes_of(dis->image, owner)) {
        dis_directive(dis, ".custom");
        dis_member(dis, image_cell(dis->image, row, COLUMN_ATTRIBUTE_CONSTRUCTOR));
        dis_put(dis, " ");
        print_assigned(dis, image_blob(dis->image, row, COLUMN_ATTRIBUTE_VALUE));
    }
}

void dis_permissions(Disassembler *dis, Token owner) {
    TOKEN_EACH (row, image_rows_with(dis->image, COLUMN_SECURITY_PARENT, owner)) {
        uint32_t action = image_cell(dis->image, row, COLUMN_SECURITY_ACTION);
        dis_directive(dis, ".permissionset");
        if (!action || dis_keywords(dis, keywords_of_security, action))
            buffer_format(dis->output, "%u ", action);
        print_assigned(dis, image_blob(dis->image, row, COLUMN_SECURITY_PERMISSIONS));
    }
}

static void print_blob(Disassembler *dis, const char *directive, Bytes bytes) {
    if (!bytes.length) return;
    dis_directive(dis, directive);
    print_assigned(dis, bytes);
}

static void print_named(Disassembler *dis, const char *directive, Token row) {
    dis_directive(dis, directive);
    dis_name(dis, image_name(dis->image, row));
    dis_put(dis, "\n");
}

static void open_item(Disassembler *dis, const char *directive, const Keyword *keywords,
                      Token row) {
    dis_directive(dis, directive);
    dis_flags(dis, keywords, image_flags(dis->image, row),
              keywords == keywords_of_assembly ? ASSEMBLY_FLAG_PUBLIC_KEY : 0);
    if (token_table(row) == TABLE_EXPORTED_TYPE) dis_declared_name(dis, row);
    else dis_name(dis, image_name(dis->image, row));
    dis_open(dis);
    dis_attributes(dis, row);
}

static void close_item(Disassembler *dis) {
    dis_close(dis);
    dis_put(dis, "\n");
}

static void print_assembly(Disassembler *dis, Token row) {
    const Image *image = dis->image;
    bool is_own = row == ASSEMBLY_TOKEN;
    open_item(dis, is_own ? ".assembly" : ".assembly extern", keywords_of_assembly, row);
    dis_permissions(dis, row);
    print_blob(dis,
               is_own || image_flags(image, row) & ASSEMBLY_FLAG_PUBLIC_KEY ? ".publickey"
                                                                            : ".publickeytoken",
               image_blob(image, row,
                          is_own ? COLUMN_ASSEMBLY_PUBLIC_KEY : COLUMN_ASSEMBLY_REF_PUBLIC_KEY));
    print_blob(dis, ".hash", image_blob(image, row, COLUMN_ASSEMBLY_REF_HASH));
    if (is_own) {
        dis_directive(dis, ".hash");
        buffer_format(dis->output, "algorithm 0x%08X\n",
                      image_cell(image, row, COLUMN_ASSEMBLY_HASH_ALGORITHM));
    }
    const char *culture =
        image_string(image, row, is_own ? COLUMN_ASSEMBLY_CULTURE : COLUMN_ASSEMBLY_REF_CULTURE);
    if (*culture) {
        dis_directive(dis, ".locale");
        dis_quoted(dis, text_of(culture), '"');
        dis_put(dis, "\n");
    }
    dis_directive(dis, ".ver");
    Column major = is_own ? COLUMN_ASSEMBLY_MAJOR : COLUMN_ASSEMBLY_REF_MAJOR;
    for (int part = 0; part < 4; part++)
        buffer_format(dis->output, "%u%c", image_cell(image, row, major + part),
                      part < 3 ? ':' : '\n');
    close_item(dis);
}

static void print_exported_path(Disassembler *dis, Token type) {
    Token enclosing = image_enclosing_type(dis->image, type);
    if (enclosing) {
        print_exported_path(dis, enclosing);
        dis_put(dis, "/");
    }
    dis_declared_name(dis, type);
}

static void print_scope(Disassembler *dis, Token scope) {
    if (token_table(scope) == TABLE_EXPORTED_TYPE) {
        dis_directive(dis, ".class extern");
        print_exported_path(dis, scope);
        dis_put(dis, "\n");
    } else if (scope) {
        print_named(dis, token_table(scope) == TABLE_FILE ? ".file" : ".assembly extern", scope);
    }
}

void dis_manifest(Disassembler *dis) {
    const Image *image = dis->image;
    TOKEN_EACH (row, image_rows(image, TABLE_MODULE_REF)) print_named(dis, ".module extern", row);
    TOKEN_EACH (row, image_rows(image, TABLE_ASSEMBLY_REF)) print_assembly(dis, row);
    if (image_has_row(image, ASSEMBLY_TOKEN)) print_assembly(dis, ASSEMBLY_TOKEN);
    TOKEN_EACH (row, image_rows(image, TABLE_FILE)) {
        dis_directive(dis, ".file");
        dis_keywords(dis, keywords_of_file, image_flags(image, row));
        dis_name(dis, image_name(image, row));
        dis_put(dis, " .hash ");
        print_assigned(dis, image_blob(image, row, COLUMN_FILE_HASH));
    }
    TOKEN_EACH (row, image_rows(image, TABLE_EXPORTED_TYPE)) {
        open_item(dis, ".class extern", keywords_of_exported_type, row);
        print_scope(dis, image_cell(image, row, COLUMN_EXPORTED_TYPE_SCOPE));
        close_item(dis);
    }
    TOKEN_EACH (row, image_rows(image, TABLE_RESOURCE)) {
        open_item(dis, ".mresource", keywords_of_resource, row);
        print_scope(dis, image_cell(image, row, COLUMN_RESOURCE_SCOPE));
        print_blob(dis, ".data", image_resource(image, row));
        close_item(dis);
    }
    print_named(dis, ".module", MODULE_TOKEN);
    dis_attributes(dis, MODULE_TOKEN);
}
