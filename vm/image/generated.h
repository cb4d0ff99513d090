/* The names that C# compilers give to what they generate: Roslyn's, the older csc's and mcs's. */
#ifndef VM_IMAGE_GENERATED_H
#define VM_IMAGE_GENERATED_H

#include "vm/base/text.h"

typedef enum GeneratedKind {
    GENERATED_NONE,             /* a name that the user could have written */
    GENERATED_ENVIRONMENT,      /* <>c__DisplayClass0_0, <Main>c__AnonStorey0 */
    GENERATED_SINGLETON_CLASS,  /* <>c, <>c__0`1 */
    GENERATED_SINGLETON_FIELD,  /* <>9 */
    GENERATED_CACHE_CLASS,      /* <>O, <Main>O__0_0: holds the delegates of method groups */
    GENERATED_LAMBDA,           /* <Main>b__0_0, <Main>m__0, <>m__0 */
    GENERATED_LOCAL_FUNCTION,   /* <Main>g__Add|0_0 */
    GENERATED_DELEGATE_CACHE,   /* <>9__0, <0>__Parse, CS$<>9__CachedAnonymous..., <>f__am$cache0 */
    GENERATED_THIS,             /* <>4__this, $this, <>f__this */
    GENERATED_ENVIRONMENT_LINK, /* CS$<>8__locals1, <>8__1, <>f__ref$0 */
    GENERATED_STATE_MACHINE,    /* <Walk>d__1, <Walk>c__Iterator0, <Run>c__async0 */
    GENERATED_HOISTED_LOCAL,    /* <i>5__2, <i>__0 */
    GENERATED_PARAMETER,        /* <>3__count, <$>count, <name>P: a copy of one in a field */
    GENERATED_BACKING_FIELD,    /* <Name>k__BackingField */
    GENERATED_TOP_LEVEL,        /* <Main>$ */
    GENERATED_OTHER,
} GeneratedKind;

typedef struct GeneratedName {
    GeneratedKind kind;
    /* The method that it was written in, where the name says so. That may itself be generated, as
       in <<Main>$>b__0_0. */
    Text method;
    /* The user's name for the local function, variable, property or method group; for
       GENERATED_NONE, the whole name. */
    Text source;
    uint32_t number; /* the first one after the "__", or 0 */
} GeneratedName;

/* Takes the simple name of a type, method, field or local. */
GeneratedName generated_name(Text name);

#endif
