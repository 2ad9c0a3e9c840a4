#include "cli/online.hpp"

#include "app/fixed_step.hpp"
#include "base/hash.hpp"
#include "cli/mods.hpp"
#include "net/guest_game.hpp"
#include "net/host_game.hpp"
#include "net/transport/relay.hpp"
#include "os/durable_files.hpp"
#include "os/standard_output.hpp"
#include "os/stop_request.hpp"
#include "os/terminal.hpp"
#include "tools/output_file.hpp"

#include <iostream>

namespace graft::host {
namespace {

std::optional<Script> ownScriptOf(const Arguments& arguments) {
    if (arguments.script.empty()) {
        return std::nullopt;
    }
    Script script =
        Script::parse(readFile(arguments.script, Script::largestFile), arguments.script);
    script.checkPlayers({}, "online, a script has only its own player's actions");
    return script;
}

// It lets anybody in, so it stays out of the log and only this user may read the file.
void handOutInvitation(const std::string& line, const std::string& name, const Folders& folders) {
    if (name.empty()) {
        std::cerr << "Send this invitation to your friends:\n" << line << '\n';
        return;
    }
    if (name == "-") {
        StandardOutput{}.write(line + '\n');
        return;
    }
    OutputFile file{name, OutputFile::Kind::invitation, folders};
    std::error_code failure;
    if (const fs::file_status status = fs::symlink_status(name, failure);
        fs::exists(status) && !fs::is_regular_file(status)) {
        file.write(line + '\n');
        return;
    }
    const std::string draft = name + '.' + hashText(contentHash(wire::encode(makeSecret())));
    writeSecretFile(draft, line + '\n');
    fs::rename(draft, name);
}

NetGameMaker hostMakerFor(const Arguments& arguments, const Folders& folders, LevelPtr level,
                          Observer& observer) {
    const OnlineArguments& online = arguments.online;
    if (!online.inviteFile.empty() && online.inviteFile != "-") {
        OutputFile{online.inviteFile, OutputFile::Kind::invitation, folders}.check();
    }
    HostOptions hosting{online.listen, online.relay, arguments.players,
                        arguments.isHeadless && !arguments.ticks,
                        [&online, &folders](const std::string& line) {
                            handOutInvitation(line, online.inviteFile, folders);
                        }};
    return [hosting = std::move(hosting), level = std::move(level), &observer](Session& session,
                                                                               NetOptions options) {
        session.open(versionInUse(level, session.supervisor.connect().plugins()));
        return std::make_unique<HostGame>(hosting, std::move(options), observer);
    };
}

void askToFetch(NetGame& game) {
    std::cerr << "The host plays with what you do not have:\n";
    for (const std::string& line : game.status().missing) {
        std::cerr << "  " << line << '\n';
    }
    if (!isInteractive() || !hearsYes("Get it from the host for this game?")) {
        throw Error{"nothing was fetched; answer y, or give --yes"};
    }
    game.agree(false);
}

void runUntilOver(NetGame& game, Session& session, bool isUnpaced) {
    constexpr std::size_t mostAtOnce = NetGame::mostPredicted;
    NetTime due = NetClock::now();
    while (!game.status().isOver() && !isAskedToStop()) {
        const auto period = std::chrono::duration_cast<NetClock::duration>(FixedStep::tickLength /
                                                                           game.status().speed);
        NetFrame frame;
        const NetTime now = NetClock::now();
        for (due = std::max(due, now - std::chrono::milliseconds{250}); due <= now; due += period) {
            frame.ticks.emplace_back();
        }
        frame.ticks.resize(isUnpaced ? mostAtOnce : frame.ticks.size());
        game.update(session, frame);
        if (game.status().phase == NetStatus::Phase::asking) {
            askToFetch(game);
        }
        std::this_thread::sleep_until(isUnpaced ? now + std::chrono::milliseconds{2} : due);
    }
}

void playOnAlone(const Arguments& arguments, Session& session) {
    const Script script = ownScriptOf(arguments).value_or(Script{});
    while (session.updates() < arguments.ticks.value_or(0) && !isAskedToStop()) {
        std::vector<Input> tick{script.at(session.updates())};
        addJoins(tick.front(), session.supervisor.players(), {});
        session.advance(tick);
    }
}

} // namespace

NetGameMaker netGameMakerFor(const Arguments& arguments, const Folders& folders,
                             const LevelLoader& loader, Observer& observer) {
    const OnlineArguments& online = arguments.online;
    NetGameMaker make;
    std::optional<Script> script = ownScriptOf(arguments);
    if (arguments.command == Arguments::Command::host) {
        make = hostMakerFor(arguments, folders, loader.open(arguments.subject), observer);
    } else {
        GuestOptions joining{parseInvitation(arguments.subject), folders};
        joining.invitation.address =
            online.address.empty() ? joining.invitation.address : online.address;
        joining.keepsUnasked = online.agrees ? std::optional{online.keeps} : std::nullopt;
        make = [joining, &observer](Session&, NetOptions options) {
            return std::make_unique<GuestGame>(joining, std::move(options), observer);
        };
    }
    return [make, &arguments, script = std::move(script)](Session& session, NetOptions options) {
        options.inputDelay = arguments.online.delay;
        options.tickLimit = arguments.ticks;
        options.script = script;
        return make(session, std::move(options));
    };
}

void playOnlineHeadless(const Arguments& arguments, const NetGameMaker& make, Session& session,
                        Observer& observer) {
    const std::unique_ptr<NetGame> game = make(session, {});
    game->setUsualDelay(static_cast<std::uint64_t>(Settings{}.inputDelay));
    try {
        runUntilOver(*game, session, arguments.isUnpaced);
    } catch (...) {
        game->leave(session);
        throw;
    }
    game->leave(session);
    const NetStatus& status = game->status();
    if (const NetCounts& counts = status.counts; arguments.online.printsStats) {
        std::cerr << fmt::format("frames={} stalls={} rollbacks={} desyncs={} bytes={}\n",
                                 counts.frames, counts.stalls, counts.rollbacks, counts.desyncs,
                                 counts.bytesSent);
    }
    const bool isAlone = status.phase == NetStatus::Phase::hostGone;
    if (status.phase == NetStatus::Phase::failed || (isAlone && !session.supervisor.level())) {
        throw Error{status.ending};
    }
    if (isAlone) {
        observer.notice(Severity::warning, status.ending);
        playOnAlone(arguments, session);
    }
}

ExitStatus runRelay(const OnlineArguments& arguments) {
    UdpSocket socket{arguments.listen.empty() ? Address{.port = defaultPort}
                                              : resolve(arguments.listen)};
    const RelayLimits usual;
    Relay relay{
        {arguments.games.value_or(usual.games), arguments.rate.value_or(usual.kilobytesPerSecond)}};
    StandardOutput{}.write(fmt::format("listening on {}\n", socket.address().text()));
    while (!isAskedToStop()) {
        const std::optional<Datagram> received = socket.receive(std::chrono::milliseconds{200});
        if (const auto passed =
                received ? relay.handle(*received, NetClock::now()) : std::nullopt) {
            socket.send(*passed);
        }
    }
    return ExitStatus::fine;
}

} // namespace graft::host
