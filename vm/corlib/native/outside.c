/* Natives that reach outside the program: the console, the clock and the environment. */
#include "vm/base/system.h"
#include "vm/corlib/native/native.h"

enum { STREAM_INPUT, STREAM_OUTPUT, STREAM_ERROR };

static FILE *stream_of(Vm *vm, Value number) {
    return number.i32 == STREAM_OUTPUT  ? vm_output(vm)
           : number.i32 == STREAM_ERROR ? stderr
                                        : stdin;
}

static void write_units(FILE *stream, const uint16_t *units, size_t length, bool ends_line) {
    char ascii[256];
    size_t count = 0;
    while (count < length && count < sizeof ascii - 1 && units[count] < 0x80) {
        ascii[count] = (char)units[count];
        count++;
    }
    if (count == length) {
        ascii[count] = '\n';
        fwrite(ascii, 1, count + ends_line, stream);
        return;
    }
    Buffer text = {0};
    buffer_utf16(&text, (Utf16){units, length});
    if (ends_line) buffer_byte(&text, '\n');
    fwrite(text.chars, 1, text.length, stream);
    buffer_free(&text);
}

/* The two streams may be one file, where their order shows. */
static FILE *stream_to_write(Vm *vm, Value number) {
    if (number.i32 == STREAM_ERROR) fflush(vm_output(vm));
    return stream_of(vm, number);
}

DEFINE_NATIVE(write_bytes) {
    fwrite(args[1].pointer, 1, (size_t)args[2].i32, stream_to_write(vm, args[0]));
    vm_check_output(vm);
    return NO_VALUE;
}

DEFINE_NATIVE(write_chars) {
    write_units(stream_to_write(vm, args[0]), args[1].pointer, (size_t)args[2].i32, args[3].i32);
    vm_check_output(vm);
    return NO_VALUE;
}

DEFINE_NATIVE(write_string) {
    Utf16 text = args[1].string ? string_units(args[1].string) : (Utf16){0};
    Value chars[] = {
        args[0], {.pointer = (void *)text.units}, {.i32 = (int32_t)text.length}, args[2]};
    return native_write_chars(vm, chars);
}

DEFINE_NATIVE(flush_output) {
    fflush(vm_output(vm));
    return NO_VALUE;
}

DEFINE_NATIVE(read_code_point) {
    int lead = getc_unlocked(stdin);
    if (lead == EOF) vm_let_observer_act(vm);
    if (lead < 0x80) return (Value){.i32 = lead == EOF ? -1 : lead};
    char bytes[4] = {(char)lead};
    size_t length = 1, offset = 0;
    for (; length < sizeof bytes && lead >= 0xC0 && lead & 0x80 >> length; length++) {
        int next = getc_unlocked(stdin);
        if ((next & 0xC0) != 0x80) {
            ungetc(next, stdin);
            break;
        }
        bytes[length] = (char)next;
    }
    return (Value){.i32 = (int32_t)utf8_next((Text){bytes, length}, &offset)};
}

DEFINE_NATIVE(read_bytes) {
    uint8_t *bytes = args[0].pointer;
    int32_t count = 0;
    for (int next = 0; next != '\n' && count < args[1].i32 && (next = getc_unlocked(stdin)) != EOF;)
        bytes[count++] = (uint8_t)next;
    if (count == 0) vm_let_observer_act(vm);
    return (Value){.i32 = count};
}

DEFINE_NATIVE(is_terminal) {
    return (Value){.i32 = system_is_terminal(stream_of(vm, args[0]))};
}

DEFINE_NATIVE(monotonic_nanoseconds) {
    return (Value){.i64 = (int64_t)system_nanoseconds()};
}

DEFINE_NATIVE(sleep_nanoseconds) {
    system_sleep((uint64_t)args[0].i64);
    vm_let_observer_act(vm);
    return NO_VALUE;
}

DEFINE_NATIVE(calendar_nanoseconds) {
    return (Value){.i64 = system_calendar_nanoseconds()};
}

DEFINE_NATIVE(local_time_offset) {
    return (Value){.i32 = system_local_time_offset(args[0].i64)};
}

DEFINE_NATIVE(environment_variable) {
    Buffer name = {0};
    buffer_utf16(&name, string_units(args[0].string));
    buffer_byte(&name, 0);
    const char *value = system_environment_variable(name.chars);
    buffer_free(&name);
    return (Value){.string = value ? native_string_from_text(vm, text_of(value)) : NULL};
}

DEFINE_NATIVE(random_seed) {
    return (Value){.i64 = (int64_t)system_random_seed()};
}
