/* The IL does not say which scopes Release merged, but the same lambdas in a Debug build do. */
#include "bench/explain/model.h"

static uint64_t key_of(Place place) {
    return hash_combine(hash_combine(hash_bytes(place.path, strlen(place.path)), place.line),
                        place.column);
}

/* Both builds meet the variables in the same order. */
static void compare_uses(Model *release, Map *scopes, Variables merged, Variables apart) {
    for (uint32_t i = 0; merged.count == apart.count && i < merged.count; i++) {
        Variable *variable = merged.items[i];
        if (variable->kind != VARIABLE_CAPTURED || variable->scope) continue;
        uint64_t key = hash_combine(hash_combine(0, map_key(variable->environment)),
                                    map_key(apart.items[i]->environment));
        if (!map_get(scopes, key))
            map_put_number(release->arena, scopes, key, ++variable->environment->scope_count);
        variable->scope = (uint32_t)map_get_number(scopes, key);
    }
}

void merging_find(Model *release, const Model *debug) {
    Map twins = {0}, scopes = {0};
    Closures closures = debug->assemblies.items[0]->closures;
    for (uint32_t i = 0; i < closures.count; i++)
        if (closures.items[i]->kind == CLOSURE_LAMBDA && closures.items[i]->place.path)
            map_put(release->arena, &twins, key_of(closures.items[i]->place), closures.items[i]);
    closures = release->assemblies.items[0]->closures;
    for (uint32_t i = 0; i < closures.count; i++) {
        const Closure *closure = closures.items[i];
        const Closure *twin = closure->place.path ? map_get(&twins, key_of(closure->place)) : NULL;
        if (twin) compare_uses(release, &scopes, closure->uses, twin->uses);
    }
}
