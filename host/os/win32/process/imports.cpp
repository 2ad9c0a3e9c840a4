#include "os/win32/process/imports.hpp"

namespace graft::host {
namespace {

template <class Part> Part* partOf(HMODULE library, ULONGLONG offset) {
    return reinterpret_cast<Part*>(reinterpret_cast<char*>(library) + offset);
}

void overwrite(ULONGLONG& slot, ULONGLONG address) {
    // The table may share its page with code.
    if (DWORD before = 0;
        ::VirtualProtect(&slot, sizeof slot, PAGE_EXECUTE_READWRITE, &before) != 0) {
        slot = address;
        ::VirtualProtect(&slot, sizeof slot, before, &before);
    }
}

} // namespace

void hookImports(HMODULE library, std::initializer_list<ImportHook> hooks) {
    const auto* headers =
        partOf<IMAGE_NT_HEADERS64>(library, partOf<IMAGE_DOS_HEADER>(library, 0)->e_lfanew);
    const DWORD table =
        headers->OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_IMPORT].VirtualAddress;
    for (const auto* from = partOf<IMAGE_IMPORT_DESCRIPTOR>(library, table);
         table != 0 && from->Name != 0 && from->OriginalFirstThunk != 0; ++from) {
        const auto* names = partOf<ULONGLONG>(library, from->OriginalFirstThunk);
        auto* slots = partOf<ULONGLONG>(library, from->FirstThunk);
        for (; *names != 0; ++names, ++slots) {
            if (IMAGE_SNAP_BY_ORDINAL64(*names)) {
                continue;
            }
            const std::string_view name = partOf<char>(library, *names + sizeof(WORD));
            for (const ImportHook& hook : hooks) {
                if (hook.name == name) {
                    overwrite(*slots, hook.replacement);
                }
            }
        }
    }
}

} // namespace graft::host
