// Finds classes that derive from or contain themselves.
#include "generator/il/verify/declarations.h"

#include <boost/unordered/unordered_flat_set.hpp>

namespace jitquake::il::verification {
namespace {

/// A depth-first search without recursion, since chains of classes can be of any length.
/// `nextOf(id)` gives the next class that `id` depends on, or nothing once there is none; the
/// search is done with that class before it asks about `id` again.
template <class NextOf>
void reportCycles(Context& context, std::span<const ClassId> classes, Rule rule,
                  std::string_view finding, NextOf nextOf) {
    enum class Mark : std::uint8_t { Unseen, OnPath, Done };
    std::vector<Mark> marks(context.module.classes.size());
    std::vector<ClassId> path;
    const auto visit = [&](ClassId id) {
        Mark& mark = marks[indexOf(id)];
        if (mark == Mark::Unseen) {
            mark = Mark::OnPath;
            path.push_back(id);
        } else if (mark == Mark::OnPath) {
            context.enter(id);
            context.report.add(rule, finding);
        }
    };
    for (const ClassId root : classes) {
        visit(root);
        while (!path.empty()) {
            if (const std::optional<ClassId> next = nextOf(path.back())) {
                visit(*next);
            } else {
                marks[indexOf(path.back())] = Mark::Done;
                path.pop_back();
            }
        }
    }
}

/// The class of the base or interface after the first `seen`, which it counts up.
std::optional<ClassId> nextParent(Context& context, ClassId id, std::size_t& seen) {
    const Class& derived = context.module.classes[id];
    std::optional<ClassId> next;
    for (; !next && seen <= derived.interfaces.size(); ++seen) {
        const TypeId parent =
            seen == 0 ? derived.base.value_or(objectType) : derived.interfaces[seen - 1].type;
        next = context.types[context.types.canonical(parent)].classId();
    }
    return next;
}

/// Follows what value types hold in place. `Pair<A>` holds an `A` only if `Pair<T>` holds a `T`.
class Containment {
  public:
    explicit Containment(Context& context)
        : context_(context), types_(context.types), searches_(context.module.classes.size()) {}

    std::optional<ClassId> next(ClassId id) {
        Search& search = searches_[indexOf(id)];
        if (!std::exchange(search.hasStarted, true)) {
            start(id);
        }
        if (search.current) {
            addHeldArguments(id, *std::exchange(search.current, std::nullopt));
        }
        while (!search.pending.empty()) {
            const TypeId type = search.pending.back();
            search.pending.pop_back();
            const auto held = types_[type].classId();
            if (held && context_.module.classes[*held].category == Category::Value) {
                search.current = type;
                return held;
            }
        }
        return std::nullopt;
    }

  private:
    struct Search {
        bool hasStarted = false;
        std::optional<TypeId> current; ///< The type whose class was given out last.
        std::vector<TypeId> pending;
    };

    void start(ClassId id) {
        const Class& definition = context_.module.classes[id];
        if (definition.category == Category::Value) {
            for (const FieldId field : types_.instanceFields(definition)) {
                add(id, types_.canonical(context_.module.fields[field].type));
            }
        }
    }

    void add(ClassId holder, TypeId type) {
        if (type > objectType && held_.emplace(holder, type).second) {
            searches_[indexOf(holder)].pending.push_back(type);
        }
    }

    void addHeldArguments(ClassId holder, TypeId type) {
        const std::string_view name = types_.systemName(type);
        const bool holdsAll = name == "Nullable`1" || name.starts_with("ValueTuple`");
        for (std::uint32_t index = 0; index < types_[type].parts.size(); ++index) {
            const TypeId variable = context_.module.types.classVariable(index);
            if (holdsAll || held_.contains({*types_[type].classId(), variable})) {
                add(holder, types_[type].parts[index]);
            }
        }
    }

    Context& context_;
    TypeSystem& types_;
    std::vector<Search> searches_;
    boost::unordered_flat_set<std::pair<ClassId, TypeId>> held_;
};

} // namespace

void checkCycles(Context& context, std::span<const ClassId> classes) {
    std::vector<std::size_t> parentsSeen(context.module.classes.size());
    reportCycles(context, classes, Rule::Inheritance, "it derives from itself",
                 [&](ClassId id) { return nextParent(context, id, parentsSeen[indexOf(id)]); });
    Containment containment(context);
    reportCycles(context, classes, Rule::RecursiveStruct, "it contains itself",
                 [&](ClassId id) { return containment.next(id); });
}

} // namespace jitquake::il::verification
