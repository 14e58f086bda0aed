#include "harness/minimize/script_test.h"

#include "generator/il/text/printer.h"
#include "harness/files.h"
#include "jit/os/process.h"
#include "jit/os/scratch_folder.h"

#include <csignal>

namespace jitquake::harness {

namespace fs = std::filesystem;

Test scriptTest(const fs::path& script, const ProgramFile& file,
                const std::vector<fs::path>& dependencies, jit::Duration limit, Deadline deadline) {
    std::vector<fs::path> neighbours = dependencies;
    if (const fs::path config = fs::path(file.path).replace_extension(".runtimeconfig.json");
        exists(config)) {
        neighbours.push_back(config);
    }
    return [=, name = file.path.filename(), isText = file.isText](const Candidate& candidate) {
        const jit::ScratchFolder folder;
        for (const fs::path& neighbour : neighbours) {
            copy_file(neighbour, folder.path() / neighbour.filename());
        }
        const fs::path path = folder.path() / name;
        if (isText) {
            writeFile(path, il::printModule(candidate.module));
        } else {
            writeFile(path, candidate.image);
        }
        // Should we be killed, `timeout` takes the script's own children with it.
        jit::Launch launch{
            .program = "/bin/sh",
            .arguments = {"-c", R"(exec timeout --signal KILL 0 "$0" "$1")", script, path},
            .descriptors = {-1, -1, -1},
            .workingFolder = folder.path(),
            .confined = true,
            .signalWhenOrphaned = SIGALRM};
        launch.environment["TMPDIR"] = folder.path();

        jit::Process process(launch);
        const Deadline end = deadline.orEarlier(Deadline::after(limit));
        while (process.await(std::chrono::milliseconds(50)) == jit::Process::Event::Timeout &&
               !end.hasPassed()) {
        }
        // This also ends whatever the script left running.
        return process.kill().status() == 0;
    };
}

} // namespace jitquake::harness
