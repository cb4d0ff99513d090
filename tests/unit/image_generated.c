/* The names that Roslyn, csc and mcs generate. */
#include "tests/unit/check.h"
#include "vm/image/generated.h"

static const struct {
    const char *name, *method, *source;
    GeneratedKind kind;
    uint32_t number;
} cases[] = {
    {"count", "", "count", GENERATED_NONE, 0},
    {"<>c__DisplayClass12_0`1", "", "", GENERATED_ENVIRONMENT, 12},
    {"<Main>c__AnonStorey3", "Main", "", GENERATED_ENVIRONMENT, 3},
    {"<>c", "", "", GENERATED_SINGLETON_CLASS, 0},
    {"<>c__4`1", "", "", GENERATED_SINGLETON_CLASS, 4},
    {"<>9", "", "", GENERATED_SINGLETON_FIELD, 0},
    {"<>O", "", "", GENERATED_CACHE_CLASS, 0},
    {"<<Main>$>b__0_1", "<Main>$", "", GENERATED_LAMBDA, 0},
    {"<>m__2", "", "", GENERATED_LAMBDA, 2},
    {"<Run>g__Add2|5_0", "Run", "Add2", GENERATED_LOCAL_FUNCTION, 5},
    {"<>9__7_0", "", "", GENERATED_DELEGATE_CACHE, 7},
    {"<0>__Parse", "", "Parse", GENERATED_DELEGATE_CACHE, 0},
    {"CS$<>9__CachedAnonymousMethodDelegate1", "", "", GENERATED_DELEGATE_CACHE, 1},
    {"<>f__am$cache0", "", "", GENERATED_DELEGATE_CACHE, 0},
    {"<>4__this", "", "", GENERATED_THIS, 0},
    {"$this", "", "", GENERATED_THIS, 0},
    {"CS$<>8__locals2", "", "", GENERATED_ENVIRONMENT_LINK, 2},
    {"<>f__ref$1", "", "", GENERATED_ENVIRONMENT_LINK, 1},
    {"<System.IList<T>.Walk>d__3", "System.IList<T>.Walk", "", GENERATED_STATE_MACHINE, 3},
    {"<<Main>b__0>d", "<Main>b__0", "", GENERATED_STATE_MACHINE, 0},
    {"<Walk>c__Iterator0", "Walk", "", GENERATED_STATE_MACHINE, 0},
    {"<total>5__2", "", "total", GENERATED_HOISTED_LOCAL, 2},
    {"<i>__1", "", "i", GENERATED_HOISTED_LOCAL, 1},
    {"<>3__limit", "", "limit", GENERATED_PARAMETER, 0},
    {"<Name>k__BackingField", "", "Name", GENERATED_BACKING_FIELD, 0},
    {"<Main>$", "Main", "", GENERATED_TOP_LEVEL, 0},
    {"<>1__state", "", "", GENERATED_OTHER, 0},
    {"<unclosed", "", "<unclosed", GENERATED_NONE, 0},
};

int main(void) {
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        GeneratedName name = generated_name(text_of(cases[i].name));
        CHECK(name.kind == cases[i].kind && name.number == cases[i].number);
        CHECK(text_is(name.method, cases[i].method) && text_is(name.source, cases[i].source));
    }
    return 0;
}
