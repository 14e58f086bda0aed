#include "tests/support/commands.h"

#include "harness/files.h"

#include <thread>

namespace jitquake::test {

Json Outcome::json() const {
    const std::size_t newline = output.rfind('\n', output.size() - 2);
    return Json::parse(output.substr(newline == std::string::npos ? 0 : newline));
}

Path jitquakePath() { return jit::executableFolder() / "jitquake"; }

Path sourcePath(const std::string& relative) { return Path(JITQUAKE_SOURCE_DIR) / relative; }

std::string readText(const Path& path) {
    return std::string(harness::asText(harness::readFile(path)));
}

Json readJson(const Path& path) { return Json::parse(readText(path)); }

bool eventually(const std::function<bool()>& condition) {
    for (int left = 1500; left > 0 && !condition(); --left) {
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
    return condition();
}

void InFolder::write(const std::string& name, std::string_view text) const {
    create_directories(path(name).parent_path());
    harness::writeFile(path(name), text);
}

void InFolder::writeScript(const std::string& name, const std::string& body) const {
    write(name, "#!/bin/sh\n" + body + "\n");
    permissions(path(name), std::filesystem::perms::owner_all);
}

jit::Launch InFolder::launchOf(const Path& program, std::vector<std::string> arguments) const {
    return {.program = jit::findProgram(program).value(),
            .arguments = std::move(arguments),
            .environment = environment,
            .workingFolder = folder_.path()};
}

Outcome InFolder::run(const Path& program, std::vector<std::string> arguments) const {
    jit::CapturedStream output;
    jit::CapturedStream errors;
    jit::Launch launch = launchOf(program, std::move(arguments));
    launch.descriptors = {-1, output.descriptor(), errors.descriptor()};
    const int status = jit::Process(launch).wait().status();
    return {status, output.take(), errors.take()};
}

Outcome InFolder::jitquake(std::vector<std::string> arguments) const {
    return run(jitquakePath(), std::move(arguments));
}

void InFolder::compileCSharp(const std::string& source, std::vector<std::string> options) const {
    write("source.cs", source);
    options.insert(options.end(), {"-optimize", "-unsafe", "source.cs"});
    const Outcome compiled = run("mcs", options);
    ASSERT_EQ(compiled.status, 0) << compiled.output << compiled.errors;
}

} // namespace jitquake::test
