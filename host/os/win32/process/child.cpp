#include "os/win32/process/child.hpp"

#include <boost/nowide/convert.hpp>

#include <memory>

namespace graft::host {

SystemHandle inheritable(HANDLE handle, DWORD access) {
    HANDLE copy = nullptr;
    ::DuplicateHandle(::GetCurrentProcess(), handle, ::GetCurrentProcess(), &copy, access, TRUE,
                      access == 0 ? DUPLICATE_SAME_ACCESS : 0);
    return owned(copy);
}

// A backslash is plain, unless a quote follows it. Boost.Process does not know that rule.
std::wstring commandLineOf(const std::vector<std::string>& words) {
    std::string line;
    for (const std::string& word : words) {
        line += line.empty() ? "\"" : " \"";
        std::size_t backslashes = 0;
        for (const char c : word) {
            line.append(c == '"' ? backslashes + 1 : 0, '\\') += c;
            backslashes = c == '\\' ? backslashes + 1 : 0;
        }
        line.append(backslashes, '\\') += '"';
    }
    return boost::nowide::widen(line);
}

void limitJob(HANDLE job, JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits) {
    limits.BasicLimitInformation.LimitFlags |= JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    if (::SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits) ==
        0) {
        throwSystemError("cannot set the limits of another process");
    }
}

Child::Child() : jobHandle(owned(::CreateJobObjectW(nullptr, nullptr))) {
    limitJob(job(), {});
}

bool Child::start(Options options) {
    HANDLE ownJob = job();
    options.attributes.push_back(
        {PROC_THREAD_ATTRIBUTE_JOB_LIST, static_cast<void*>(&ownJob), sizeof ownJob});
    if (!options.handles.empty()) {
        options.attributes.push_back({PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                      static_cast<void*>(options.handles.data()),
                                      options.handles.size() * sizeof(HANDLE)});
    }
    const auto count = static_cast<DWORD>(options.attributes.size());
    SIZE_T size = 0;
    ::InitializeProcThreadAttributeList(nullptr, count, 0, &size);
    std::vector<char> room(size);
    STARTUPINFOEXW startup{};
    startup.lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(room.data());
    if (::InitializeProcThreadAttributeList(startup.lpAttributeList, count, 0, &size) == 0) {
        return false;
    }
    const std::unique_ptr<_PROC_THREAD_ATTRIBUTE_LIST, decltype(&::DeleteProcThreadAttributeList)>
        list{startup.lpAttributeList, ::DeleteProcThreadAttributeList};
    for (const auto& [name, value, valueSize] : options.attributes) {
        if (::UpdateProcThreadAttribute(list.get(), 0, name, value, valueSize, nullptr, nullptr) ==
            0) {
            return false;
        }
    }
    startup.StartupInfo.cb = sizeof startup;
    startup.StartupInfo.dwFlags = STARTF_USESTDHANDLES | STARTF_FORCEOFFFEEDBACK;
    startup.StartupInfo.hStdInput = options.streams[0];
    startup.StartupInfo.hStdOutput = options.streams[1];
    startup.StartupInfo.hStdError = options.streams[2];

    std::wstring line = commandLineOf(options.words);
    PROCESS_INFORMATION started{};
    // Wine now and then loses a new process before it has run any code.
    constexpr int mostTries = 3;
    for (int tries = 1;
         ::CreateProcessW(options.program.c_str(), line.data(), nullptr, nullptr,
                          options.handles.empty() ? FALSE : TRUE,
                          options.flags | EXTENDED_STARTUPINFO_PRESENT | CREATE_UNICODE_ENVIRONMENT,
                          options.environment ? options.environment->data() : nullptr,
                          options.folder.empty() ? nullptr : options.folder.c_str(),
                          &startup.StartupInfo, &started) == 0;
         ++tries) {
        if (tries == mostTries || ::GetLastError() != ERROR_INTERNAL_ERROR) {
            return false;
        }
    }
    ::CloseHandle(started.hThread);
    processHandle = owned(started.hProcess);
    return true;
}

std::optional<DWORD> Child::wait(DWORD milliseconds) const {
    DWORD status = 0;
    if (::WaitForSingleObject(process(), milliseconds) != WAIT_OBJECT_0 ||
        ::GetExitCodeProcess(process(), &status) == 0) {
        return std::nullopt;
    }
    return status;
}

void Child::kill() const {
    constexpr DWORD longestWait = 5000; // a debugger may keep it from ending
    ::TerminateJobObject(job(), EXIT_FAILURE);
    if (processHandle.isOpen()) {
        ::WaitForSingleObject(process(), longestWait);
    }
}

} // namespace graft::host
