// Brings what one module's code refers to into another module, with all that it depends on.
#pragma once

#include "generator/il/module.h"

#include <map>

namespace jitquake::generator {

/// The donor's classes arrive under new names, and whole, but for the static methods that nothing
/// names. Only the checksum is shared, so that the host still prints every side effect.
class Importer {
  public:
    /// `tag` sets the new names apart.
    Importer(il::Module& host, const il::Module& donor, std::string tag)
        : host_(host), donor_(donor), tag_(std::move(tag)) {}

    il::TypeId import(il::TypeId type);
    il::Body import(il::Body body);
    /// Imports the bodies of the methods that have arrived. Call it last.
    void finish();

  private:
    il::ScopeId import(il::ScopeId scope);
    il::ClassId import(il::ClassId id);
    il::MethodId import(il::MethodId id);
    il::FieldId import(il::FieldId id);
    il::MethodRefId import(il::MethodRefId id);
    il::FieldRefId import(il::FieldRefId id);
    il::Instruction import(il::Instruction instruction);
    il::Signature import(il::Signature signature);
    il::CustomAttribute import(il::CustomAttribute attribute);
    il::AttributedType import(const il::AttributedType& type);
    il::GenericParameter import(const il::GenericParameter& parameter);
    il::Override import(il::Override override);
    template <class Item> std::vector<Item> import(std::vector<Item> items) {
        for (Item& item : items) {
            item = import(item);
        }
        return items;
    }
    template <class Item> std::optional<Item> import(std::optional<Item> item) {
        return item ? std::optional(import(*item)) : std::nullopt;
    }

    void completeClass(il::ClassId id);

    il::Module& host_;
    const il::Module& donor_;
    std::string tag_;
    std::map<il::TypeId, il::TypeId> types_;
    std::map<il::ClassId, il::ClassId> classes_;
    std::map<il::MethodId, il::MethodId> methods_;
    std::map<il::FieldId, il::FieldId> fields_;
    std::vector<il::ClassId> incompleteClasses_;
    std::vector<il::MethodId> incompleteMethods_;
};

} // namespace jitquake::generator
