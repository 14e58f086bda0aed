// Collects a method's instructions, and turns the places that the text names into labels.
#pragma once

#include "generator/il/text/cursor.h"

#include <boost/unordered/unordered_flat_map.hpp>

namespace jitquake::il::text {

/// Disassemblers name every instruction; only the names that are used become labels.
class CodeBuilder {
  public:
    explicit CodeBuilder(const Cursor& cursor) : cursor_(cursor) {}

    /// `size` is that of the instruction as it was spelled.
    void add(const Instruction& instruction, std::size_t size);
    /// Of the next instruction.
    [[nodiscard]] std::int64_t offset() const { return offsets_.back(); }
    [[nodiscard]] bool empty() const { return code_.empty(); }

    /// `place` is where the text has the name or the offset, for errors.
    void defineLabel(const std::string& name, std::size_t place);
    Label labelNamed(const std::string& name, std::size_t place);
    Label labelAt(std::int64_t offset, std::size_t place);
    Label labelHere() { return labelAt(offset(), cursor_.position()); }

    /// Sets the body's code and its count of labels.
    void finish(Body& body) const;

  private:
    struct Target {
        std::optional<std::string> name;
        std::int64_t offset = 0;
        std::size_t place = 0;
    };

    /// The index of the instruction that it stands before.
    [[nodiscard]] std::size_t resolve(const Target& target) const;

    const Cursor& cursor_;
    std::vector<Instruction> code_;
    std::vector<std::int64_t> offsets_{0};
    std::vector<Target> targets_; ///< Per label.
    boost::unordered_flat_map<std::string, std::size_t> definitions_;
    boost::unordered_flat_map<std::string, Label> labelsByName_;
    boost::unordered_flat_map<std::int64_t, Label> labelsByOffset_;
};

} // namespace jitquake::il::text
