#include "jit/worker/host.h"

#include <fmt/format.h>

#include <dlfcn.h>

#include <map>
#include <vector>

namespace jitquake::jit::worker {
namespace {

namespace fs = std::filesystem;

using Initialize = int(const char* executable, const char* domainName, int propertyCount,
                       const char** keys, const char** values, void** host, unsigned* domain);
using CreateDelegate = int(void* host, unsigned domain, const char* assembly, const char* type,
                           const char* method, void** function);

using Execute = int(void* host, unsigned domain, int argumentCount, const char** arguments,
                    const char* path, int* exitCode);
using Shutdown = int(void* host, unsigned domain, int* exitCode);

template <class Function> Function* symbol(void* library, const char* name) {
    void* address = library == nullptr ? nullptr : dlsym(library, name);
    if (address == nullptr) {
        throw std::runtime_error(dlerror());
    }
    return reinterpret_cast<Function*>(address);
}

void check(int status, const char* call) {
    if (status < 0) {
        throw std::runtime_error(
            fmt::format("{} failed with {:#x}", call, static_cast<unsigned>(status)));
    }
}

std::string trustedAssemblies(const fs::path& framework, const fs::path& driver) {
    std::string list = driver;
    for (const auto& entry : fs::directory_iterator(framework)) {
        if (entry.path().extension() == ".dll") {
            list.append(":").append(entry.path());
        }
    }
    return list;
}

} // namespace

Host::Host(const fs::path& framework, const fs::path& driver, const fs::path& dependencies,
           fs::path program)
    : program_(std::move(program)) {
    const std::map<std::string, std::string> properties{
        {"TRUSTED_PLATFORM_ASSEMBLIES", trustedAssemblies(framework, driver)},
        {"NATIVE_DLL_SEARCH_DIRECTORIES", framework.string() + ":" + dependencies.string()},
        {"APP_PATHS", dependencies},
        {"APP_CONTEXT_BASE_DIRECTORY", dependencies / ""},
        {"System.Globalization.Invariant", "true"},
        {"System.Globalization.PredefinedCulturesOnly", "false"},
    };
    std::vector<const char*> keys;
    std::vector<const char*> values;
    for (const auto& [key, value] : properties) {
        keys.push_back(key.c_str());
        values.push_back(value.c_str());
    }

    library_ = dlopen((framework / "libcoreclr.so").c_str(), RTLD_LAZY | RTLD_LOCAL);
    check(symbol<Initialize>(library_, "coreclr_initialize")(
              fs::read_symlink("/proc/self/exe").c_str(), "jitquake", static_cast<int>(keys.size()),
              keys.data(), values.data(), &host_, &domain_),
          "coreclr_initialize");

    const auto bind = [&](const char* method, auto& function) {
        check(symbol<CreateDelegate>(library_, "coreclr_create_delegate")(
                  host_, domain_, driver.stem().c_str(), "Driver", method,
                  reinterpret_cast<void**>(&function)),
              "coreclr_create_delegate");
    };
    bind("WarmUp", warmUp_);
    bind("LoadProgram", load_);
    bind("CallWarm", callWarm_);
    bind("CallMain", callMain_);
    bind("MakeMarker", makeMarker_);
    bind("HeatMarker", heatMarker_);
    bind("Compile", compile_);
}

void Host::warmUp() const { warmUp_(); }

bool Host::load(std::span<const std::byte> image, bool findsWarm, RunResult& result) const {
    Reply reply{};
    if (program_.empty() || findsWarm) {
        load_(image.data(), static_cast<int>(image.size()),
              program_.empty() ? nullptr : program_.c_str(), findsWarm ? 1 : 0, &reply);
    }
    return take(reply, result);
}

bool Host::callWarm(int times, RunResult& result) const {
    Reply reply{};
    callWarm_(times, &reply);
    return take(reply, result);
}

bool Host::callMain(const std::string& arguments, RunResult& result) const {
    if (!program_.empty()) {
        return execute(arguments, result);
    }
    Reply reply{};
    callMain_(arguments.data(), static_cast<int>(arguments.size()), &reply);
    return take(reply, result);
}

// Unlike the driver, this makes the file the entry assembly and waits for its foreground threads.
bool Host::execute(const std::string& arguments, RunResult& result) const {
    std::vector<const char*> pointers;
    for (std::size_t start = 0; start < arguments.size(); start = arguments.find('\0', start) + 1) {
        pointers.push_back(&arguments[start]);
    }
    const int status = symbol<Execute>(library_, "coreclr_execute_assembly")(
        host_, domain_, static_cast<int>(pointers.size()), pointers.data(), program_.c_str(),
        &result.exitCode);
    if (status < 0) {
        result.refusal.assign(
            fmt::format("the runtime refuses it with {:#x}", static_cast<unsigned>(status)));
    }
    return status >= 0;
}

void Host::finish(RunResult& result) const {
    if (!program_.empty()) {
        symbol<Shutdown>(library_, "coreclr_shutdown_2")(host_, domain_, &result.exitCode);
    }
}

std::uintptr_t Host::makeMarker(const std::string& type) const { return makeMarker_(type.c_str()); }

void Host::heatMarker() const { heatMarker_(); }

void Host::compile(std::span<const std::byte> image, const MethodRows& rows,
                   RunResult& result) const {
    Reply reply{};
    result.methodRow = rows.first;
    compile_(rows.ofCoreLibrary ? nullptr : image.data(), static_cast<int>(image.size()),
             &result.methodRow, rows.last, &reply);
    take(reply, result);
}

bool Host::take(const Reply& reply, RunResult& result) {
    result.exitCode = reply.exitCode;
    if (reply.outcome == Outcome::Threw) {
        result.exception.assign(reply.text);
    } else if (reply.outcome == Outcome::Refused) {
        result.refusal.assign(reply.text);
    }
    std::free(reply.text);
    return reply.outcome == Outcome::Returned;
}

} // namespace jitquake::jit::worker
