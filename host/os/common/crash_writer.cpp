#include "os/common/crash_writer.hpp"

#include <atomic>
#include <charconv>
#include <cstring>
#include <exception>
#include <new>

namespace graft::host {
namespace {

CrashNote* crashNote = nullptr;
NameCulprit culpritNamer = nullptr;

template <std::size_t Size> void append(std::array<char, Size>& text, std::string_view more) {
    const std::size_t used = ::strnlen(text.data(), Size - 1);
    text[used + more.copy(text.data() + used, Size - 1 - used)] = '\0';
}

[[noreturn]] void onEscapedException() {
    if (!std::current_exception()) {
        dieOf("it called std::terminate");
    }
    try {
        throw;
    } catch (const std::bad_alloc&) {
        dieOf(crash::outOfMemory);
    } catch (const std::exception& escaped) {
        crash::die(Fault::Kind::direct, {crash::escapedException, ": ", escaped.what()});
    } catch (...) {
        dieOf(crash::escapedException);
    }
}

} // namespace

void crash::prepareNote(CrashNote& note, NameCulprit nameCulprit) {
    crashNote = &note;
    culpritNamer = nameCulprit;
    std::set_terminate(onEscapedException);
}

bool crash::noteCause(Fault::Kind kind, Cause cause) {
    static std::atomic_flag isDying;
    if (isDying.test_and_set()) {
        return false;
    }
    crashNote->kind = kind;
    crashNote->cause[0] = '\0';
    crashNote->stackDepth = 0;
    for (const std::string_view part : cause) {
        append(crashNote->cause, part);
    }
    return true;
}

void crash::noteFrame(std::string_view modulePath, std::uint64_t offset) {
    if (crashNote->stackDepth < CrashNote::deepestStack) {
        CrashNote::Address& frame = crashNote->stack[crashNote->stackDepth++];
        frame.module[0] = '\0';
        append(frame.module, modulePath.substr(modulePath.find_last_of("/\\") + 1));
        frame.offset = offset;
    }
}

void crash::noteCulprit() {
    culpritNamer(*crashNote);
}

void crash::dieOfExit(int status) {
    Digits digits{};
    std::to_chars(digits.data(), &digits.back(), status);
    die(Fault::Kind::direct, {"it called exit(", digits.data(), ")"});
}

std::string_view crash::markOfRunningPlugin(Digits& room) {
    const CallStack& calls = crashNote->calls;
    room[0] = printMark;
    char* end = &room[1];
    if (calls.depth > 0 && calls.depth <= CallStack::deepest) {
        end = std::to_chars(end, &room.back(), calls.frames[calls.depth - 1].plugin).ptr;
    }
    *end++ = ':';
    return {room.data(), end};
}

CallStack* notedCalls() {
    return crashNote != nullptr ? &crashNote->calls : nullptr;
}

void dieOf(std::string_view cause) {
    crash::die(Fault::Kind::direct, {cause});
}

} // namespace graft::host
