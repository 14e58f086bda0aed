// Typed handles, and the containers that hand them out. A handle stays valid for the life of its
// pool and in every copy of it, so an edit never renumbers anything.
#pragma once

#include <boost/container_hash/hash.hpp>
#include <boost/unordered/unordered_flat_map.hpp>

#include <cstdint>
#include <utility>
#include <vector>

namespace jitquake::il {

enum class TypeId : std::uint32_t {};
enum class ClassId : std::uint32_t {};
enum class MethodId : std::uint32_t {};
enum class FieldId : std::uint32_t {};
enum class MethodRefId : std::uint32_t {};
enum class FieldRefId : std::uint32_t {};
enum class StringId : std::uint32_t {};
enum class ScopeId : std::uint32_t {};
enum class Label : std::uint32_t {};

template <class Id> constexpr std::uint32_t indexOf(Id id) {
    return static_cast<std::uint32_t>(id);
}

/// Adding may move the items: do not hold a reference across `add`.
template <class Id, class Item> class Pool {
  public:
    Id add(Item item) {
        items_.push_back(std::move(item));
        return static_cast<Id>(items_.size() - 1);
    }
    Item& operator[](Id id) { return items_[indexOf(id)]; }
    const Item& operator[](Id id) const { return items_[indexOf(id)]; }
    [[nodiscard]] std::size_t size() const { return items_.size(); }

  private:
    std::vector<Item> items_;
};

/// Equal items get one handle, so comparing handles compares items.
template <class Id, class Item> class InternPool {
  public:
    Id intern(Item item) {
        const auto [entry, isNew] = ids_.try_emplace(item, static_cast<Id>(items_.size()));
        if (isNew) {
            items_.add(std::move(item));
        }
        return entry->second;
    }
    const Item& operator[](Id id) const { return items_[id]; }
    [[nodiscard]] std::size_t size() const { return items_.size(); }

  private:
    Pool<Id, Item> items_;
    boost::unordered_flat_map<Item, Id> ids_;
};

} // namespace jitquake::il
