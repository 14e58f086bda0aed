#include "jit/probe/heap_census.h"

#include "jit/probe/probe.h"

#include <algorithm>
#include <map>
#include <thread>

namespace jitquake::jit::probe {
namespace {

constexpr std::uint32_t stackRoot = 1;
constexpr std::uint32_t weakRoot = 2;

} // namespace

void HeapCensus::takeBefore(FunctionId method) {
    const std::scoped_lock lock(forcing_);
    if (allowance_ > 0) {
        before_ = method;
        // The runtime takes this request only from a thread that is in no callback.
        std::thread([this] { clr_.forceCollection(); }).join();
        before_ = 0;
    }
}

void HeapCensus::collectionStarted(bool isInduced) {
    isCounting_ = (isInduced || before_ != 0) && allowance_ > 0;
    objects_.clear();
    references_.clear();
    stackRoots_.clear();
    otherRoots_.clear();
}

void HeapCensus::addRoots(std::span<const ObjectId> objects, const std::uint32_t* kinds,
                          const std::uint32_t* flags, const std::uintptr_t* owners) {
    for (std::size_t index = 0; isCounting_ && index < objects.size(); ++index) {
        if (kinds[index] == stackRoot) {
            stackRoots_.push_back({objects[index], owners[index]});
        } else if ((flags[index] & weakRoot) == 0) {
            otherRoots_.push_back(objects[index]);
        }
    }
}

bool HeapCensus::addObject(ObjectId id, ClassId type, std::span<const ObjectId> references) {
    // A worker that serves many programs has a small heap, and is replaced in time.
    const bool servesOneProgram = !sharedRecord()->programFile.view().empty();
    isCounting_ = isCounting_ && (!servesOneProgram || --allowance_ > 0);
    if (isCounting_) {
        objects_[id] = {type, clr_.objectBytes(id), references_.size(), references.size()};
        references_.append_range(references);
    }
    return isCounting_;
}

template <class Visit> void HeapCensus::claim(ObjectId root, Visit visit) {
    for (std::vector<ObjectId> pending{root}; !pending.empty();) {
        const auto found = objects_.find(pending.back());
        pending.pop_back();
        if (found != objects_.end()) {
            const Object object = found->second;
            objects_.erase(found);
            visit(object);
            const auto references =
                std::span(references_).subspan(object.firstReference, object.referenceCount);
            pending.append_range(references);
        }
    }
}

void HeapCensus::collectionFinished() {
    if (!std::exchange(isCounting_, false)) {
        return;
    }
    for (const ObjectId root : otherRoots_) {
        claim(root, [](const Object&) {});
    }
    std::map<std::pair<FunctionId, ClassId>, HeldObjects> held;
    std::ranges::reverse(stackRoots_); // The outermost frame first.
    for (const Root& root : stackRoots_) {
        claim(root.object, [&](const Object& object) {
            HeldObjects& group = held[{root.frame, object.type}];
            ++group.count;
            group.bytes += object.bytes;
        });
    }
    Census census{.before = before_};
    for (auto& [key, group] : held) {
        group.holder = key.first == 0 ? 0 : journal_.describe(key.first).handle;
        group.type = clr_.className(key.second);
        census.held.push_back(std::move(group));
    }
    journal_.write({.fact = std::move(census)});
}

} // namespace jitquake::jit::probe
