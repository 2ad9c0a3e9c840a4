// Plays CMake, which Wine lacks. It adds each command to the file that STAND_IN_LOG names, a word
// to a line, and its builds give the library that STAND_IN_LIBRARY names.
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <string_view>

int main(int count, char** words) { // NOLINT(bugprone-exception-escape)
    namespace fs = std::filesystem;
    // NOLINTBEGIN(concurrency-mt-unsafe)
    std::FILE* log = std::fopen(std::getenv("STAND_IN_LOG"), "ab");
    const fs::path library = std::getenv("STAND_IN_LIBRARY");
    // NOLINTEND(concurrency-mt-unsafe)
    if (!fs::exists(library)) {
        std::puts("plugin.cpp(3): error C2065: 'oops': undeclared identifier");
        return 1;
    }
    for (int i = 1; i < count; ++i) {
        static_cast<void>(std::fprintf(log, "%s\n", words[i]));
        const std::string_view option = words[i - 1];
        if (option == "--build" || option == "--prefix") {
            const fs::path folder = option == "--build" ? words[i] : words[i] / library.stem();
            fs::create_directories(folder);
            fs::copy_file(library, folder / library.filename(), fs::copy_options::skip_existing);
        }
    }
    return std::fclose(log);
}
