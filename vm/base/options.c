#include "vm/base/options.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

enum { WRONG_USAGE = 2, HELP_COLUMN = 28 };

_Noreturn void options_fail(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fputs("hoist: error: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    exit(WRONG_USAGE);
}

int options_choice(const Option *option, const char *value) {
    if (!value) return 0;
    const char *choice = option->value;
    for (int position = 0;; position++) {
        Text name = {choice, strcspn(choice, "|")};
        if (text_is(name, value)) return position;
        if (!choice[name.length])
            options_fail("%s takes %s, not '%s'", option->name, option->value, value);
        choice += name.length + 1;
    }
}

size_t options_size(const Option *option, const char *value) {
    static const char units[] = "KMG";
    if (!value) return 0;
    char *rest;
    errno = 0;
    unsigned long long size = strtoull(value, &rest, 10);
    const char *unit = *rest ? strchr(units, toupper((uint8_t)*rest)) : NULL;
    int shift = unit ? 10 * (int)(unit - units + 1) : 0;
    rest += unit != NULL;
    rest += toupper((uint8_t)*rest) == 'B';
    if (!isdigit((uint8_t)*value) || *rest || errno || size > SIZE_MAX >> shift)
        options_fail("%s takes a number of bytes, such as 4096, 512K or 64M, not '%s'",
                     option->name, value);
    return (size_t)size << shift;
}

static void print_row(FILE *stream, const char *name, const char *value, const char *help) {
    int width = fprintf(stream, "  %s %s", name, value ? value : "");
    if (width >= HELP_COLUMN) fprintf(stream, "\n%*s%s\n", HELP_COLUMN, "", help);
    else fprintf(stream, "%*s%s\n", HELP_COLUMN - width, "", help);
}

_Noreturn static void print_overview(const Usage *usage, FILE *stream, int status) {
    fprintf(stream, "%s\n\nusage: hoist COMMAND [OPTION...] FILE...\n\n", usage->summary);
    for (size_t i = 0; i < usage->command_count; i++)
        print_row(stream, usage->commands[i].name, usage->commands[i].operands,
                  usage->commands[i].help);
    fputs("\n`hoist COMMAND --help` lists a command's options. A file named - is standard input.\n",
          stream);
    exit(status);
}

_Noreturn static void print_help(const Usage *usage, const Command *command) {
    printf("hoist %s: %s\n\nusage: hoist %s [OPTION...] %s\n\n", command->name, command->help,
           command->name, command->operands);
    for (const Option *option = usage->options; option < usage->options + usage->option_count;
         option++)
        if (option->commands & command->bit)
            print_row(stdout, option->name, option->value, option->help);
    exit(EXIT_SUCCESS);
}

static bool asks_for_help(const char *argument) {
    return string_equal(argument, "--help") || string_equal(argument, "-h");
}

/* Besides slips, takes a shortened name or a lengthened one: `--check` or `disassemble`. */
static void consider(Suggestion *nearest, const char *name) {
    enum { SHORTEST_STEM = 3 };
    Text wanted = nearest->wanted;
    size_t shared = wanted.length < strlen(name) ? wanted.length : strlen(name);
    suggestion_consider(nearest, name);
    if (nearest->best || shared < strspn(name, "-") + SHORTEST_STEM ||
        memcmp(wanted.chars, name, shared) != 0)
        return;
    nearest->best = name;
    nearest->distance = SIZE_MAX;
}

static size_t find_command(const Usage *usage, const char *name) {
    Suggestion nearest = {.wanted = text_of(name)};
    for (size_t i = 0; i < usage->command_count; i++) {
        if (string_equal(usage->commands[i].name, name)) return i;
        consider(&nearest, usage->commands[i].name);
    }
    consider(&nearest, "--help");
    consider(&nearest, "--version");
    if (nearest.best)
        options_fail("there is no command '%s'; did you mean '%s'?", name, nearest.best);
    if (*name == '-') options_fail("a command comes before '%s'; `hoist --help` lists them", name);
    if (strchr(name, '.')) options_fail("a command comes first, as in: hoist run %s", name);
    options_fail("there is no command '%s'; `hoist --help` lists them", name);
}

_Noreturn static void refuse_option(const Usage *usage, const Command *command,
                                    const Option *option) {
    fprintf(stderr, "hoist: error: %s has no option '%s'; it is for", command->name, option->name);
    const char *separator = " ";
    for (size_t i = 0; i < usage->command_count; i++) {
        if (!(option->commands & usage->commands[i].bit)) continue;
        fprintf(stderr, "%s%s", separator, usage->commands[i].name);
        separator = ", ";
    }
    fputc('\n', stderr);
    exit(WRONG_USAGE);
}

static const Option *find_option(const Usage *usage, const Command *command, Text name) {
    Suggestion nearest = {.wanted = name};
    for (const Option *option = usage->options; option < usage->options + usage->option_count;
         option++) {
        bool is_taken = option->commands & command->bit;
        if (text_is(name, option->name)) {
            if (!is_taken) refuse_option(usage, command, option);
            return option;
        }
        if (is_taken) consider(&nearest, option->name);
    }
    consider(&nearest, "--help");
    if (nearest.best)
        options_fail("%s has no option '%.*s'; did you mean '%s'?", command->name, TEXT_ARGS(name),
                     nearest.best);
    options_fail("%s has no option '%.*s'; `hoist %s --help` lists them", command->name,
                 TEXT_ARGS(name), command->name);
}

/* Takes `--name`, `--name value` or `--name=value`, and returns the arguments that it used. */
static int read_option(Arena *arena, const Usage *usage, CommandLine *line,
                       char *const *arguments) {
    Text name = {arguments[0], strcspn(arguments[0], "=")};
    const Option *option = find_option(usage, &usage->commands[line->command], name);
    bool is_joined = name.chars[name.length] == '=';
    const char *value = is_joined       ? name.chars + name.length + 1
                        : option->value ? arguments[1]
                                        : "";
    if (!value || (!is_joined && text_starts_with(text_of(value), "--")))
        options_fail("%s needs a value: %s", option->name, option->value);
    if (is_joined && !option->value) options_fail("%s takes no value", option->name);
    if (option->value && strchr(option->value, '|')) options_choice(option, value);
    const char **kept = &line->values[option - usage->options];
    bool adds_up = *kept && option->value && text_ends_with(text_of(option->value), ",...");
    *kept = adds_up ? text_format(arena, "%s,%s", *kept, value) : value;
    return option->value && !is_joined ? 2 : 1;
}

CommandLine options_parse(Arena *arena, const Usage *usage, int count, char *const *arguments) {
    if (count < 2) print_overview(usage, stderr, WRONG_USAGE);
    if (string_equal(arguments[1], "help") && count > 2)
        print_help(usage, &usage->commands[find_command(usage, arguments[2])]);
    if (asks_for_help(arguments[1]) || string_equal(arguments[1], "help"))
        print_overview(usage, stdout, EXIT_SUCCESS);
    if (string_equal(arguments[1], "--version")) {
        puts(usage->version);
        exit(EXIT_SUCCESS);
    }
    CommandLine line = {.command = find_command(usage, arguments[1]),
                        .values = ARENA_ARRAY(arena, const char *, usage->option_count)};
    const Command *command = &usage->commands[line.command];
    int next = 2;
    while (next < count && !string_equal(arguments[next], "--")) {
        if (asks_for_help(arguments[next])) print_help(usage, command);
        if (arguments[next][0] == '-' && arguments[next][1])
            next += read_option(arena, usage, &line, arguments + next);
        else VECTOR_PUSH(arena, &line.files, arguments[next++]);
    }
    next += next < count;
    while (next < count && !strstr(command->operands, "--"))
        VECTOR_PUSH(arena, &line.files, arguments[next++]);
    line.passed = arguments + next;
    line.passed_count = count - next;
    if (!line.files.count && command->operands[0] != '[')
        options_fail("no file is given; usage: hoist %s %s", command->name, command->operands);
    return line;
}
