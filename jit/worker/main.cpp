// jitquake-worker FRAMEWORK DRIVER STACK_BYTES DEPENDENCIES PROGRAM
// Runs the programs that arrive on its standard input, a socket, until that closes.
#include "jit/os/descriptor.h"
#include "jit/probe/probe.h"
#include "jit/protocol.h"
#include "jit/runtimes/profiles.h"
#include "jit/worker/background_compiler.h"
#include "jit/worker/host.h"
#include "jit/worker/traps.h"

#include <fcntl.h>
#include <unistd.h>

#include <cstdio>

namespace jitquake::jit::worker {
namespace {

/// Takes the socket off standard input, so that a program that reads finds nothing.
Descriptor takeChannel() {
    Descriptor channel(checked(fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0), "fcntl"));
    const Descriptor null(checked(open("/dev/null", O_RDONLY), "/dev/null"));
    checked(dup2(null.get(), STDIN_FILENO), "dup2");
    return channel;
}

void runProgram(const Host& host, BackgroundCompiler& background, const RequestHeader& header,
                std::span<const std::byte> image, const std::string& arguments, RunResult& result) {
    const auto catchUp = [&] {
        if (header.isTiering) {
            background.catchUp(header.warmsUp);
        }
    };
    if (header.isTiering) {
        background.setStopped(header.warmsUp);
    }
    bool goesOn = host.load(image, header.warmsUp, result);
    for (const int calls : warmUpRounds) {
        if (goesOn && header.warmsUp) {
            goesOn = host.callWarm(calls, result);
            catchUp();
        }
    }
    goesOn = goesOn && host.callMain(arguments, result);
    // What the program made hot must not be compiled, and fail, in the next one's time.
    catchUp();
    if (goesOn) {
        host.finish(result);
    }
}

void serve(int channel, const Host& host, ProgramStack& stack, RunResult& result) {
    const std::array<std::byte, 1> ready{};
    RequestHeader header;
    std::vector<std::byte> image;
    std::string arguments;
    BackgroundCompiler background(host);
    host.warmUp();
    stack.reset();
    while (sendAll(channel, ready) &&
           receiveAll(channel, std::as_writable_bytes(std::span(&header, 1)))) {
        image.resize(header.imageBytes);
        arguments.resize(header.argumentBytes);
        if (!receiveAll(channel, image) ||
            !receiveAll(channel, std::as_writable_bytes(std::span(arguments)))) {
            break;
        }
        probe::skipPhases(probe::sharedRecord()->skippedPhases);
        if (header.compileOnly.first == 0) {
            runProgram(host, background, header, image, arguments, result);
        } else {
            host.compile(image, header.compileOnly, result);
        }
        result.stackBytes = stack.reset();
    }
    _exit(EXIT_SUCCESS);
}

} // namespace
} // namespace jitquake::jit::worker

int main(int count, char** arguments) {
    using namespace jitquake::jit;
    try {
        Record* const record = probe::sharedRecord();
        if (count != 6 || record == nullptr) {
            throw std::runtime_error("this program is started by jitquake");
        }
        const Descriptor channel = worker::takeChannel();
        worker::ProgramStack stack(std::stoull(arguments[3]));
        // The thread that starts the runtime must be the one that runs Main, or Main waits for it.
        stack.run([&] {
            const worker::Host host(arguments[1], arguments[2], arguments[4], arguments[5]);
            worker::installTraps(stack, record->result.trap);
            worker::serve(channel.get(), host, stack, record->result);
        });
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
    }
    _exit(EXIT_FAILURE);
}
