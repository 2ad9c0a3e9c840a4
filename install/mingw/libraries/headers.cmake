# Libraries whose whole source is in the headers that this system has installed.

# header_package(HEADER): links the header's top folder into the prefix, since /usr/include itself has
# glibc's headers. It sets `version` and `generated`, and installs the package's licence notice.
function(header_package header)
    execute_process(COMMAND dpkg-query --search /usr/include/${header}
        OUTPUT_VARIABLE owner COMMAND_ERROR_IS_FATAL ANY)
    string(REGEX MATCH "^[^:]+" package "${owner}")
    execute_process(COMMAND dpkg-query --show "--showformat=\${source:Upstream-Version}" ${package}
        OUTPUT_VARIABLE version COMMAND_ERROR_IS_FATAL ANY)
    string(REGEX MATCH "^[0-9.]+" version "${version}")
    install(FILES /usr/share/doc/${package}/copyright DESTINATION share/notices RENAME ${package}.txt)

    string(REGEX MATCH "^[^/]+" folder "${header}")
    file(MAKE_DIRECTORY "${CMAKE_INSTALL_PREFIX}/include")
    file(CREATE_LINK /usr/include/${folder} "${CMAKE_INSTALL_PREFIX}/include/${folder}" SYMBOLIC)
    set(generated "${PROJECT_BINARY_DIR}/generated/${package}")
    return(PROPAGATE version generated)
endfunction()

header_package(boost/version.hpp)
file(CONFIGURE OUTPUT "${generated}/framework.cpp"
    CONTENT "#include <boost/test/included/unit_test.hpp>\n")
library(boost_unit_test_framework FILES "${generated}/framework.cpp")
target_compile_options(boost_unit_test_framework PRIVATE -O0)
cmake_package(Boost Boost::headers)
cmake_package(Boost Boost::unit_test_framework LIBRARIES boost_unit_test_framework)

header_package(toml++/toml.h)
file(CONFIGURE OUTPUT "${generated}/toml.cpp" CONTENT "#include <toml++/toml.h>\n")
library(tomlplusplus FILES "${generated}/toml.cpp" DEFINES TOML_HEADER_ONLY=0 TOML_IMPLEMENTATION)
cmake_package(tomlplusplus tomlplusplus::tomlplusplus
    LIBRARIES tomlplusplus DEFINES TOML_HEADER_ONLY=0)

header_package(nlohmann/json.hpp)
cmake_package(nlohmann_json nlohmann_json::nlohmann_json)

header_package(CLI/CLI.hpp)
cmake_package(CLI11 CLI11::CLI11)

header_package(stb/stb_image.h)
