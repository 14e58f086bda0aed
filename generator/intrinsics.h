// The vector and x86 intrinsics of one runtime, read from the signatures in its core library.
#pragma once

#include "generator/il/module.h"

#include <functional>
#include <map>

namespace jitquake::generator {

struct Intrinsics {
    /// A number, or a vector of them.
    struct Operand {
        il::TypeId element{};
        int vectorBits = 0;     ///< 0 for a plain number.
        bool isGeneric = false; ///< The signature spells the element as `!!0`.

        auto operator<=>(const Operand&) const = default;
    };

    struct Owner {
        std::string name;          ///< In full.
        std::string nested;        ///< Such as `X64`, or empty.
        bool needsSupport = false; ///< It has `IsSupported`, and throws unless that is true.
    };

    struct Function {
        std::size_t owner = 0;
        std::string name;
        Operand result;
        std::vector<Operand> parameters;
        std::optional<il::TypeId> typeArgument;

        [[nodiscard]] il::Signature signatureIn(il::Module& module) const;
    };

    std::vector<Owner> owners;
    /// Those whose results are the same however they are compiled, by result.
    std::map<Operand, std::vector<Function>> functions;

    static Intrinsics readFrom(const il::Module& coreLibrary);

    /// A program that prints, for each owner that needs support, a line with 1 or 0.
    [[nodiscard]] il::Module supportQuery() const;
    /// Drops the functions that `answer`, the output of that program, rules out.
    void keepSupported(std::string_view answer);

    [[nodiscard]] il::TypeId ownerIn(il::Module& module, std::size_t owner) const;
};

/// `Vector128<element>` and so on.
il::TypeId vectorType(il::Module& module, int bits, il::TypeId element);
/// The static class `Vector128` and so on.
il::TypeId vectorFunctions(il::Module& module, int bits);

} // namespace jitquake::generator
