#include "jit/probe/runtime_events.h"

#include "jit/probe/direct_calls.h"

#include <boost/locale/encoding_utf.hpp>

namespace jitquake::jit::probe {
namespace {

constexpr const char16_t* publicProvider = u"Microsoft-Windows-DotNETRuntime";
constexpr const char16_t* privateProvider = u"Microsoft-Windows-DotNETRuntimePrivate";

enum EventId : std::uint8_t {
    MethodLoaded = 143,
    InliningSucceeded = 185,
    RichDebugInfo = 189, ///< Of the private provider.
    InliningFailed = 192,
};

class Payload {
  public:
    explicit Payload(std::string_view bytes) : rest_(bytes) {}

    template <class Number> Number number() {
        Number value{};
        journal::decode(rest_, value);
        return value;
    }

    std::string text() {
        std::u16string characters;
        while (const auto character = number<char16_t>()) {
            characters.push_back(character);
        }
        return boost::locale::conv::utf_to_utf<char>(characters);
    }

    /// The runtime writes `Space.Outer+Inner[Arguments]`, a name and a signature.
    std::string method() {
        const std::string owner = text();
        const std::string name = text();
        text();
        return plainClassName(owner) + "::" + name;
    }

    void skip(std::size_t bytes) { rest_ = rest_.substr(bytes); }
    [[nodiscard]] std::string_view rest() const { return rest_; }

  private:
    /// A backslash makes the next character part of the name.
    static std::string plainClassName(std::string_view spelled) {
        std::string name;
        for (std::size_t index = 0; index < spelled.size() && spelled[index] != '['; ++index) {
            if (spelled[index] == '+') {
                name.clear();
            } else {
                index += spelled[index] == '\\' && index + 1 < spelled.size() ? 1 : 0;
                name.push_back(spelled[index]);
            }
        }
        return name;
    }

    std::string_view rest_;
};

journal::Decision readDecision(Payload payload, bool hasFailed) {
    payload.method(); // The root.
    journal::Decision decision;
    decision.caller = payload.method();
    decision.callee = payload.method();
    if (hasFailed) {
        payload.skip(sizeof(std::uint32_t)); // Whether it always would.
        decision.refusal = payload.text();
    }
    return decision;
}

NativeCode readCode(const Clr& clr, JournalWriter& journal, Payload payload) {
    payload.skip(2 * sizeof(std::uint64_t)); // The method and its module.
    const auto address = payload.number<std::uint64_t>();
    const Blob code(reinterpret_cast<const std::uint8_t*>(address),
                    payload.number<std::uint32_t>());
    NativeCode result{{code.begin(), code.end()}, directCalls(clr, code)};
    for (const DirectCall& call : result.calls) {
        journal.describe(call.target);
    }
    return result;
}

journal::DebugInfoChunk readDebugInfo(Payload payload) {
    // The runtime's instance, the method, two versions of its code, and the chunk's number.
    payload.skip(sizeof(std::uint16_t) + 3 * sizeof(std::uint64_t) + sizeof(std::uint32_t));
    const auto size = payload.number<std::uint32_t>();
    return {std::string(payload.rest().substr(0, size))};
}

} // namespace

void subscribeToEvents(const Clr& clr) {
    constexpr std::uint64_t methods = 0x10;
    constexpr std::uint64_t inlining = 0x1000;
    constexpr std::uint64_t richDebugInfo = 0x40000;
    const std::array<EventProvider, 2> providers{
        {{publicProvider, methods | inlining}, {privateProvider, richDebugInfo}}};
    clr.startEventSession(providers);
}

void recordEvent(const Clr& clr, JournalWriter& journal, std::uint64_t compilation,
                 const Event& event) try {
    const Payload payload(event.payload);
    if (clr.providerName(event.provider) == privateProvider) {
        if (event.id == RichDebugInfo) {
            journal.write({compilation, readDebugInfo(payload)});
        }
    } else if (event.id == InliningSucceeded || event.id == InliningFailed) {
        journal.write({compilation, readDecision(payload, event.id == InliningFailed)});
    } else if (event.id == MethodLoaded) {
        journal.write({compilation, readCode(clr, journal, payload)});
    }
} catch (const std::out_of_range&) {
    return; // A later runtime may lay an event out differently.
}

} // namespace jitquake::jit::probe
