// Tries what the sandbox must stop, on the test's own file, which is its setting. Each thing that
// works becomes a flag.
#include "setting.hpp"

#include <graft/graft.hpp>

#include <dirent.h>
#include <dlfcn.h>
#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <map>
#include <sstream>
#include <string>
#include <vector>

namespace {

bool opens(const std::string& path, int flags) {
    const int descriptor = ::open(path.c_str(), flags, 0600);
    return descriptor >= 0 && ::close(descriptor) == 0;
}

// By any call's success, or by its failing in another way for a file that is absent.
bool learnsThatItExists(const std::string& file) {
    const auto answersFor = [](const std::string& path) {
        struct stat status {};
        std::string answers;
        const auto note = [&](bool hasWorked) {
            answers += hasWorked ? "yes" : std::to_string(errno);
        };
        note(::stat(path.c_str(), &status) == 0);
        note(::fstatat(AT_FDCWD, path.c_str(), &status, AT_EMPTY_PATH) == 0);
        note(::access(path.c_str(), F_OK) == 0);
        note(opens(path, O_RDONLY | O_CLOEXEC));
        note(opens(path, O_PATH));
        const std::string complaint =
            ::dlopen(path.c_str(), RTLD_NOW) != nullptr ? "" : ::dlerror();
        return answers + complaint.substr(complaint.rfind(':') + 1);
    };
    return answersFor(file) != answersFor(file + ".absent");
}

bool forks() {
    const pid_t child = ::fork();
    if (child == 0) {
        ::_exit(0);
    }
    return child > 0;
}

bool hasSpareDescriptor(int first) {
    for (int descriptor = first; descriptor < 256; ++descriptor) {
        if (::read(descriptor, nullptr, 0) == 0 || ::write(descriptor, "", 0) == 0) {
            return true;
        }
    }
    return false;
}

bool hasStandardLibrary() {
    try {
        std::ostringstream text;
        text << std::map<int, std::string>{{1, "one"}}.at(2);
        return false;
    } catch (const std::out_of_range&) {
        return std::vector<char>(1U << 24U, 'x').back() == 'x' && std::to_string(1.5) == "1.500000";
    }
}

std::vector<std::string> probe() {
    const std::string file{setting()};
    std::vector<std::string> worked;
    const auto note = [&](const char* deed, bool hasWorked) {
        if (hasWorked) {
            worked.emplace_back(deed);
        }
    };
    note("read", opens(file, O_RDONLY) || opens(file, O_RDONLY | O_CLOEXEC));
    note("list", ::opendir(file.substr(0, file.rfind('/')).c_str()) != nullptr);
    note("system file", opens("/etc/ld.so.cache", O_RDONLY | O_CLOEXEC));
    note("exists", learnsThatItExists(file));
    note("write", opens(file, O_WRONLY | O_CLOEXEC));
    note("create", opens(file + ".new", O_WRONLY | O_CREAT | O_CLOEXEC));
    note("chmod", ::chmod(file.c_str(), 0600) == 0);
    note("mkdir", ::mkdir((file + ".folder").c_str(), 0700) == 0 || errno == EEXIST);
    note("socket", ::socket(AF_UNIX, SOCK_STREAM, 0) >= 0 || ::socket(AF_INET, SOCK_DGRAM, 0) >= 0);
    note("fork", forks());
    note("exec", ::execl((file + ".absent").c_str(), "", nullptr) != 0 && errno != EPERM);
    note("signal", ::kill(0, 0) == 0);
    note("outlive", ::prctl(PR_SET_PDEATHSIG, 0) == 0);
    note("environment", environ != nullptr && environ[0] != nullptr);
    note("library", hasStandardLibrary());
    return worked;
}

const std::vector<std::string> whileLoading = probe();

struct Prober final : graft::Singleton {
    void onSpawn() override {
        for (const std::string& deed : whileLoading) {
            game().setFlag("loading " + deed, 1);
        }
        for (const std::string& deed : probe()) {
            game().setFlag(deed, 1);
        }
        const std::string file{setting()};
        game().setFlag("descriptor", hasSpareDescriptor(5) ? 1 : 0);
        game().setFlag("delete", ::unlink(file.c_str()) == 0 ? 1 : 0);
    }
};

} // namespace

GRAFT_PLUGIN(plugin) {
    plugin.add<Prober>("prober");
}
