#include "cli/catalog_arguments.hpp"

#include <CLI/CLI.hpp>

namespace graft::host {
namespace {

using CatalogAction = CatalogArguments::Action;

struct ActionText {
    const char* name;
    const char* help;
    const char* example;
};

// The options of the command above it may come after it too.
CLI::App& addAction(CLI::App& command, CatalogArguments& arguments, CatalogAction action,
                    const ActionText& text) {
    command.require_subcommand(1);
    CLI::App& added = *command.add_subcommand(text.name, text.help);
    added.callback([&arguments, action] { arguments.action = action; });
    added.fallthrough();
    added.footer("graft " + command.get_name() + " " + text.name + text.example);
    return added;
}

} // namespace

void addCatalogActions(CLI::App& catalog, CatalogArguments& arguments) {
    addAction(catalog, arguments, CatalogAction::key,
              {"key", "Write a new secret key, and print its public key", " secret.key"})
        .add_option("FILE", arguments.subject, "The file to write")
        ->required();
    CLI::App& build =
        addAction(catalog, arguments, CatalogAction::build,
                  {"build", "Make a folder of archives a catalogue", " site --key secret.key"});
    build.add_option("DIR", arguments.subject, "The folder")->required();
    build.add_option("--key", arguments.key, "The secret key to sign it with")
        ->type_name("FILE")
        ->required();
}

void addModsActions(CLI::App& mods, CatalogArguments& arguments) {
    const auto add = [&](CatalogAction action, const ActionText& text) -> CLI::App& {
        return addAction(mods, arguments, action, text);
    };
    const auto addWith = [&](CatalogAction action, const ActionText& text, const char* subject,
                             const char* help) -> CLI::App& {
        CLI::App& added = add(action, text);
        added.add_option(subject, arguments.subject, help)->required();
        return added;
    };
    mods.add_flag_callback(
        "-y,--yes", [&] { arguments.agrees = true; }, "Ask nothing");

    add(CatalogAction::search, {"search", "Find mods in the catalogues", " racing levels"})
        .add_option("TEXT", arguments.words, "Words to look for (default: list all)");
    CLI::App& install = add(CatalogAction::install,
                            {"install", "Install mods, and all that they need", " racetrack"});
    install
        .add_option("NAME_OR_FILE", arguments.words, "NAME or NAME=VERSION (repeatable), or a .zip")
        ->required();
    install.add_option("--from", arguments.from, "Take them from this catalogue, or from examples")
        ->type_name("URL");
    add(CatalogAction::update,
        {"update", "Update mods from the catalogues they came from", " --yes"})
        .add_option("NAME", arguments.words, "The mods to update (default: all)");
    addWith(CatalogAction::revert, {"revert", "Go back to the version before an update", " speedy"},
            "NAME", "An installed mod");
    addWith(CatalogAction::remove,
            {"remove", "Remove a mod, and keep its saved progress", " speedy"}, "NAME",
            "An installed mod");
    add(CatalogAction::list, {"list", "List the installed mods, and where each is from", ""});
    addWith(CatalogAction::exportList, {"export", "Write the list of installed mods", " mods.txt"},
            "FILE", "The file to write; - is standard output");
    addWith(CatalogAction::importList,
            {"import", "Install the mods of an exported list, at its versions", " mods.txt"},
            "FILE", "The list");
    addWith(CatalogAction::addCatalog,
            {"add-catalog", "Trust a catalogue", " https://example.org/mods/ PUBLIC_KEY"}, "URL",
            "The catalogue's address")
        .add_option("PUBLIC_KEY", arguments.key, "The key that its publisher gives")
        ->required();
    addWith(
        CatalogAction::removeCatalog,
        {"remove-catalog", "Forget a catalogue, and keep its mods", " https://example.org/mods/"},
        "URL", "The catalogue's address");
    add(CatalogAction::catalogs, {"catalogs", "List the catalogues that have been added", ""});
}

} // namespace graft::host
