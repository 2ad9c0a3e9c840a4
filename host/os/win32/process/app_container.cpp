#include "os/win32/process/app_container.hpp"

#include <aclapi.h>
#include <sddl.h>
#include <userenv.h>

#include <memory>

namespace graft::host {
namespace {

constexpr const wchar_t* containerName = L"Graft.Sandbox";

using LocalMemory = std::unique_ptr<void, decltype(&::LocalFree)>;

// A new profile comes with a folder to write in, and a plugin may write nowhere.
void removeOwnFolder(HMODULE userenv, PSID container) {
    auto* folderOf =
        functionIn<decltype(::GetAppContainerFolderPath)>(userenv, "GetAppContainerFolderPath");
    wchar_t* name = nullptr;
    wchar_t* folder = nullptr;
    if (folderOf == nullptr || ::ConvertSidToStringSidW(container, &name) == 0) {
        return;
    }
    const LocalMemory ownedName{name, ::LocalFree};
    // The path's few bytes are never freed: that would link ole32, which a confined process
    // cannot load.
    if (std::error_code ignored;
        folderOf(name, &folder) == S_OK && std::wstring_view{folder}.ends_with(L"\\AC")) {
        fs::remove_all(folder, ignored);
    }
}

// Null if there is none. It is kept until the game ends.
PSID registerContainer() {
    HMODULE userenv = ::LoadLibraryExW(L"userenv.dll", nullptr, LOAD_LIBRARY_SEARCH_SYSTEM32);
    auto* create =
        functionIn<decltype(::CreateAppContainerProfile)>(userenv, "CreateAppContainerProfile");
    auto* derive = functionIn<decltype(::DeriveAppContainerSidFromAppContainerName)>(
        userenv, "DeriveAppContainerSidFromAppContainerName");
    if (create == nullptr || derive == nullptr) {
        return nullptr;
    }
    PSID container = nullptr;
    HRESULT result = create(containerName, L"Graft", L"Graft's plugins", nullptr, 0, &container);
    if (result == HRESULT_FROM_WIN32(ERROR_ALREADY_EXISTS)) {
        result = derive(containerName, &container);
    }
    if (result != S_OK) {
        return nullptr;
    }
    removeOwnFolder(userenv, container);
    return container;
}

} // namespace

AppContainer::AppContainer() {
    identity.AppContainerSid = registerContainer();
}

AppContainer* AppContainer::get() {
    static AppContainer container;
    return container.identity.AppContainerSid != nullptr ? &container : nullptr;
}

void AppContainer::share(const fs::path& file) const {
    PACL before = nullptr;
    PSECURITY_DESCRIPTOR whole = nullptr;
    std::wstring name = file.native();
    if (::GetNamedSecurityInfoW(name.c_str(), SE_FILE_OBJECT, DACL_SECURITY_INFORMATION, nullptr,
                                nullptr, &before, nullptr, &whole) != ERROR_SUCCESS) {
        return;
    }
    const LocalMemory ownedBefore{whole, ::LocalFree};
    EXPLICIT_ACCESS_W entry{FILE_GENERIC_READ | FILE_EXECUTE, SET_ACCESS, NO_INHERITANCE, {}};
    ::BuildTrusteeWithSidW(&entry.Trustee, identity.AppContainerSid);
    PACL after = nullptr;
    // A file with no list at all is on a disk that keeps none.
    if (before == nullptr || ::SetEntriesInAclW(1, &entry, before, &after) != ERROR_SUCCESS) {
        return;
    }
    const LocalMemory ownedAfter{after, ::LocalFree};
    if (after->AceCount != before->AceCount) {
        ::SetNamedSecurityInfoW(name.data(), SE_FILE_OBJECT, DACL_SECURITY_INFORMATION, nullptr,
                                nullptr, after, nullptr);
    }
}

std::vector<ProcessAttribute> AppContainer::attributes() {
    return {{PROC_THREAD_ATTRIBUTE_SECURITY_CAPABILITIES, &identity, sizeof identity},
            {PROC_THREAD_ATTRIBUTE_ALL_APPLICATION_PACKAGES_POLICY, &packagePolicy,
             sizeof packagePolicy},
            {PROC_THREAD_ATTRIBUTE_CHILD_PROCESS_POLICY, &childPolicy, sizeof childPolicy},
            {PROC_THREAD_ATTRIBUTE_MITIGATION_POLICY, &mitigations, sizeof mitigations}};
}

} // namespace graft::host
