// What an inspecting probe writes down, and how it is encoded.
#pragma once

#include "jit/inspection/channel.h"

#include <boost/pfr/core.hpp>

#include <stdexcept>
#include <string>
#include <variant>

namespace jitquake::jit {

/// Holds a digit, the `Detail`. Without it the probe writes no journal.
inline constexpr const char* inspectionVariable = "JITQUAKE_INSPECT";

/// Each includes those before it.
enum class Detail : std::uint8_t {
    None,
    Candidates, ///< This and vetoes leave the cost of a compilation as it is.
    Events,     ///< The JIT's decisions, its code and its debug info.
    Heap,       ///< What the stack keeps alive.
};

/// The runtime's events spell out type names, so with them on, nothing more complex is inlined.
inline constexpr std::uint64_t mostComplexityWithEvents = 1024;

/// One instantiation of a method, within one process.
using MethodHandle = std::uint64_t;

struct MethodInfo {
    MethodHandle handle = 0;
    std::uint64_t definition = 0; ///< The same for all instantiations, and in every run.
    std::string name;
    std::uint32_t token = 0;
    std::uint32_t ilBytes = 0;
    bool inProgram = false;
    bool inFramework = false;
};

constexpr InlineKey inlineKey(std::uint64_t rootDefinition, std::uint64_t inlineeDefinition) {
    return rootDefinition * 0x9E3779B97F4A7C15 + inlineeDefinition;
}

/// A call or a jump to a method, with no dispatch.
struct DirectCall {
    std::uint32_t offset = 0;
    MethodHandle target = 0;
};

struct NativeCode {
    std::string bytes;
    std::vector<DirectCall> calls;
};

/// The objects of one type that only the stack keeps alive.
struct HeldObjects {
    std::string type;
    MethodHandle holder = 0; ///< The outermost frame that reaches one of them.
    std::uint64_t count = 0;
    std::uint64_t bytes = 0;
};

struct Census {
    /// The method that was about to run for the first time; 0 at a collection that the program
    /// asked for.
    MethodHandle before = 0;
    std::vector<HeldObjects> held;
};

namespace journal {

struct Start {
    MethodHandle root = 0;
};

struct Candidate {
    MethodHandle caller = 0;
    MethodHandle callee = 0;
    std::uint64_t complexity = 0;
    std::uint64_t structBytes = 0;
    bool isVetoed = false;
};

/// The runtime gives names only. They are cut to the form of `MethodInfo::name`.
struct Decision {
    std::string caller;
    std::string callee;
    std::string refusal; ///< Empty if it was inlined.
};

/// The payload of the runtime's event, which comes in pieces.
struct DebugInfoChunk {
    std::string bytes;
};

struct Entry {
    std::uint64_t compilation = 0; ///< 0 if it is about none.
    std::variant<MethodInfo, Start, Candidate, Decision, NativeCode, DebugInfoChunk, Census> fact;
};

template <class Value> void encode(std::string& out, const Value& value) {
    if constexpr (std::is_arithmetic_v<Value>) {
        out.append(reinterpret_cast<const char*>(&value), sizeof value);
    } else if constexpr (requires { value.size(); }) {
        encode(out, static_cast<std::uint32_t>(value.size()));
        for (const auto& element : value) {
            encode(out, element);
        }
    } else if constexpr (requires { value.index(); }) {
        encode(out, static_cast<std::uint8_t>(value.index()));
        std::visit([&](const auto& alternative) { encode(out, alternative); }, value);
    } else {
        boost::pfr::for_each_field(value, [&](const auto& field) { encode(out, field); });
    }
}

/// Takes a value off the front of `in`. Throws `std::out_of_range` if that is damaged, as wrong
/// code in the worker can leave it.
template <class Value> void decode(std::string_view& in, Value& value) {
    if constexpr (std::is_arithmetic_v<Value>) {
        const std::string_view rest = in.substr(sizeof value);
        in.copy(reinterpret_cast<char*>(&value), sizeof value);
        in = rest;
    } else if constexpr (requires { value.size(); }) {
        std::uint32_t size = 0;
        for (decode(in, size); size > 0; --size) {
            typename Value::value_type element{};
            decode(in, element);
            value.push_back(std::move(element));
        }
    } else if constexpr (requires { value.index(); }) {
        std::uint8_t index = 0;
        decode(in, index);
        [&]<std::size_t... Each>(std::index_sequence<Each...>) {
            ((index == Each ? decode(in, value.template emplace<Each>()) : void()), ...);
        }(std::make_index_sequence<std::variant_size_v<Value>>());
    } else {
        boost::pfr::for_each_field(value, [&](auto& field) { decode(in, field); });
    }
}

} // namespace journal
} // namespace jitquake::jit
