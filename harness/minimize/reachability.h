// Finds the definitions that a program can reach from its entry point.
#pragma once

#include "generator/il/module.h"

namespace jitquake::harness {

class Reachability {
  public:
    /// In a library, which has no entry point, every method is a root.
    explicit Reachability(const il::Module& module);

    [[nodiscard]] bool reaches(il::ClassId id) const { return classes_[il::indexOf(id)]; }
    [[nodiscard]] bool reaches(il::MethodId id) const { return methods_[il::indexOf(id)]; }
    [[nodiscard]] bool reaches(il::FieldId id) const { return fields_[il::indexOf(id)]; }

  private:
    void mark(il::TypeId id);
    void mark(il::ClassId id);
    void mark(il::MethodId id);
    void mark(il::FieldId id);
    void mark(il::MethodRefId id);
    void mark(il::FieldRefId id);
    void mark(const il::Instruction& instruction);
    void mark(const il::Signature& signature);
    void mark(const il::CustomAttribute& attribute);
    void mark(const il::AttributedType& type);
    void mark(const il::GenericParameter& parameter);
    template <class Item> void mark(const std::vector<Item>& items) {
        for (const Item& item : items) {
            mark(item);
        }
    }
    void visit(const il::Class& definition);
    void visit(const il::Method& definition);

    const il::Module& module_;
    std::vector<bool> types_;
    std::vector<bool> classes_;
    std::vector<bool> methods_;
    std::vector<bool> fields_;
    std::vector<il::ClassId> unvisitedClasses_;
    std::vector<il::MethodId> unvisitedMethods_;
};

} // namespace jitquake::harness
