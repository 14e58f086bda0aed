// Tells where a method may be changed so that it stays well defined and, as a rule, still ends.
#pragma once

#include "generator/choices.h"
#include "generator/edit/code_shape.h"
#include "generator/edit/slot.h"

#include <map>

namespace jitquake::generator {

class Anatomy {
  public:
    /// From one empty stack to the next, with the whole of any conditional expression.
    struct Statement {
        CodeRange range;
        bool makesBool = false;
        /// It counts a loop's rounds, bounds a recursion, or keeps endless code from running.
        bool steers = false;
    };
    struct Use {
        il::TypeId type{};
        CodeRange extent; ///< From its first mention to its last.
        bool isAddressed = false;
        bool steers = false;
    };

    /// The method must be valid.
    Anatomy(il::Module& module, il::MethodId method);

    const CodeShape shape;
    std::vector<Statement> statements; ///< Those that can be reached.
    std::map<Slot, Use> slots;         ///< Those that the code mentions.

    /// A passage is a run of statements that is entered at its top and left at its bottom, or by
    /// `ret`. It holds all of any loop or `try` that it begins or ends, and all uses of any counter
    /// or pointer that it sets. So it can be skipped, repeated and moved.
    /// This is the smallest one around `core`.
    [[nodiscard]] CodeRange passageAround(CodeRange core) const;
    /// Nothing if a few draws give none of at most `longest` instructions.
    std::optional<CodeRange> drawPassage(Choices& choices, std::size_t longest) const;

  private:
    void tieLabels(const il::Body& body);
    void findStatements(const il::Body& body);
    void findSlots(il::Module& module, il::MethodId method);
    void findSteering(const il::Module& module, il::MethodId method);
    void tieSlots(const il::Module& module, const il::Body& body);
    void tie(std::size_t index, CodeRange range);

    /// What must go with each instruction.
    std::vector<CodeRange> ties_;
    std::vector<std::size_t> labels_;
    std::vector<bool> isBorder_;
};

} // namespace jitquake::generator
