// The functions that libFuzzer calls in jitquake-libfuzzer.
#include "harness/libfuzzer/breeder.h"
#include "harness/text.h"
#include "jit/errors.h"

#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

#include <charconv>

#include <unistd.h>

namespace jitquake::harness {
namespace {

constexpr int badUsage = 2;
constexpr int internalFailure = 3;
/// Keeps an input out of libFuzzer's corpus.
constexpr int rejected = -1;

/// libFuzzer tells no more counters apart than this.
[[gnu::used,
  gnu::section("__libfuzzer_extra_counters")]] std::array<std::uint8_t, 1 << 18> counters;

std::string variable(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
}

/// The last value of one of libFuzzer's own flags, or 0.
long flagIn(std::span<char* const> arguments, std::string_view name) {
    long value = 0;
    for (const std::string_view argument : arguments) {
        if (argument.starts_with(fmt::format("-{}=", name))) {
            std::from_chars(argument.begin() + name.size() + 2, argument.end(), value);
        }
    }
    return value;
}

class Session {
  public:
    explicit Session(std::span<char* const> arguments)
        : runtime_(jit::findRuntime(variable("JITQUAKE_RUNTIME"))),
          known_(variable("JITQUAKE_KNOWN"), variable("JITQUAKE_LEARN") == "1"),
          // That merge weighs each input against all the others.
          countsAll_(flagIn(arguments, "merge_inner") == 2),
          isMinimizing_(flagIn(arguments, "minimize_crash_internal_step") != 0) {
        if (const long seconds = flagIn(arguments, "max_total_time"); seconds > 0) {
            end_ = Deadline::after(std::chrono::seconds(seconds));
        }
    }

    int test(Breeder::Image input) {
        const auto start = Deadline::Clock::now();
        const Source source = breeder_.sourceOf(input);
        // libFuzzer begins with one or two bytes, also in processes that only start others.
        const Examination examination =
            input.size() < 2 ? Examination() : examiner().examine(input, source);
        if (const auto& fault = examination.fault) {
            // -minimize_crash stops when this changes, as the key of wrong code may while it
            // shrinks.
            const std::string_view token =
                isWrongCode(fault->verdict) ? "wrong-code" : std::string_view(fault->signature);
            fmt::print(
                stderr,
                "=={}== ERROR: jitquake: {} on .NET {}: {}\nsignature: {}\nDEDUP_TOKEN: {}\n",
                getpid(), nameOf(fault->verdict), runtime_.version, printable(fault->reason),
                fault->signature, token);
            std::abort();
        }
        if (source != Source::Outside) {
            breeder_.hear(examination, Deadline::Clock::now() - start);
        }
        return examination.isHealthy ? 0 : rejected;
    }

    Breeder::Image next(Breeder::Image input, std::size_t mostBytes, unsigned seed) {
        if (!isMinimizing_) {
            return breeder_.mutate(input, mostBytes, seed);
        }
        // Our own minimizer goes all the way at once, so there is no second try.
        repro_ = repro_.empty() ? examiner().minimize(input, end_) : il::Bytes();
        if (repro_.empty() || repro_.size() > mostBytes) {
            spdlog::info("the input is as small as it gets");
            std::_Exit(EXIT_SUCCESS);
        }
        return repro_;
    }

    Breeder& breeder() { return breeder_; }

  private:
    Examiner& examiner() {
        return examiner_ ? *examiner_ : examiner_.emplace(runtime_, known_, counters, countsAll_);
    }

    jit::Runtime runtime_;
    MutedFaults known_;
    Breeder breeder_{runtime_};
    bool countsAll_;
    bool isMinimizing_;
    Deadline end_;
    std::optional<Examiner> examiner_;
    il::Bytes repro_;
};

/// Never destroyed: libFuzzer may exit from a signal handler, in the middle of a run.
Session* session = nullptr;

/// A failure of ours must not look like a crash, for which libFuzzer would blame the input.
template <class Work> auto orExit(Work work) {
    try {
        return work();
    } catch (const jit::UserError& error) {
        fmt::print(stderr, "jitquake-libfuzzer: {}\n", printable(error.what()));
        std::_Exit(badUsage);
    } catch (const std::exception& error) {
        fmt::print(stderr, "jitquake-libfuzzer: internal error: {}\n", printable(error.what()));
        std::_Exit(internalFailure);
    }
}

std::size_t deliver(Breeder::Image image, std::uint8_t* buffer) {
    std::ranges::copy(image, buffer);
    return image.size();
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer looks for these names.
extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
    spdlog::set_default_logger(spdlog::stderr_logger_mt("jitquake"));
    spdlog::set_pattern("INFO: jitquake: %v");
    // First, so that the user's own flag wins.
    static std::string defaultLength = fmt::format("-max_len={}", 1 << 20);
    static std::vector<char*> extended(*arguments, *arguments + *count + 1);
    extended.insert(extended.begin() + 1, defaultLength.data());
    *arguments = extended.data();
    ++*count;
    session = orExit([] { return new Session(std::span(extended).first(extended.size() - 1)); });
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    return orExit([&] { return session->test({data, size}); });
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t mostBytes, unsigned seed) {
    return orExit([&] { return deliver(session->next({data, size}, mostBytes, seed), data); });
}

extern "C" std::size_t LLVMFuzzerCustomCrossOver(const std::uint8_t* parent, std::size_t parentSize,
                                                 const std::uint8_t* donor, std::size_t donorSize,
                                                 std::uint8_t* child, std::size_t mostBytes,
                                                 unsigned seed) {
    return orExit([&] {
        return deliver(
            session->breeder().cross({parent, parentSize}, {donor, donorSize}, mostBytes, seed),
            child);
    });
}
// NOLINTEND(readability-identifier-naming)

} // namespace jitquake::harness
