// Loads the libclang that is named, and has it parse the standard headers that HiGHS's C interface needs, as bindgen
// will at the end of the long build. Further arguments go to the parser. For scripts/setup.sh.
#include <dlfcn.h>

#include <cstdio>
#include <cstring>

// From clang-c/Index.h, which a machine with only the library does not have.
struct UnsavedFile {
    const char *name;
    const char *contents;
    unsigned long length;
};
using CreateIndex = void *(*)(int skips_precompiled, int prints_diagnostics);
using Parse = void *(*)(void *index, const char *file, const char *const *arguments, int argument_count,
                        UnsavedFile *files, unsigned file_count, unsigned options);
using CountDiagnostics = unsigned (*)(void *unit);

int fail(const char *cause) {
    std::fprintf(stderr, "%s\n", cause);
    return 1;
}

int main(int argument_count, char **arguments) {
    if (argument_count < 2) return fail("usage: load_libclang LIBRARY [CLANG ARGUMENT]...");
    void *library = dlopen(arguments[1], RTLD_LAZY);
    if (!library) return fail(dlerror());

    auto create_index = reinterpret_cast<CreateIndex>(dlsym(library, "clang_createIndex"));
    auto parse = reinterpret_cast<Parse>(dlsym(library, "clang_parseTranslationUnit"));
    auto count_diagnostics = reinterpret_cast<CountDiagnostics>(dlsym(library, "clang_getNumDiagnostics"));
    if (!create_index || !parse || !count_diagnostics) return fail("it lacks libclang's C interface");

    // The pragma silences warnings, so that every diagnostic is an error.
    const char *source =
        "#pragma clang diagnostic ignored \"-Weverything\"\n"
        "#include <stddef.h>\n"
        "#include <stdint.h>\n";
    UnsavedFile file = {"probe.c", source, std::strlen(source)};
    void *unit = parse(create_index(0, 0), file.name, arguments + 2, argument_count - 2, &file, 1, 0);
    return unit && count_diagnostics(unit) == 0 ? 0 : fail("it cannot parse the standard C headers");
}
