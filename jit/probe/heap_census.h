// Finds what only the stack keeps alive, from the runtime's walk of the heap after a collection.
#pragma once

#include "jit/probe/journal_writer.h"

#include <atomic>

namespace jitquake::jit::probe {

class HeapCensus {
  public:
    HeapCensus(const Clr& clr, JournalWriter& journal) : clr_(clr), journal_(journal) {}

    /// Forces a collection, with the calling thread's stack as it is.
    void takeBefore(FunctionId method);

    // The runtime's reports, in their order.
    void collectionStarted(bool isInduced);
    void addRoots(std::span<const ObjectId> objects, const std::uint32_t* kinds,
                  const std::uint32_t* flags, const std::uintptr_t* owners);
    /// False if the rest of the walk is not wanted.
    bool addObject(ObjectId id, ClassId type, std::span<const ObjectId> references);
    void collectionFinished();

  private:
    struct Object {
        ClassId type = 0;
        std::uint64_t bytes = 0;
        std::size_t firstReference = 0;
        std::size_t referenceCount = 0;
    };
    struct Root {
        ObjectId object = 0;
        FunctionId frame = 0;
    };

    /// Calls `visit` with each object that `root` reaches and no earlier root did.
    template <class Visit> void claim(ObjectId root, Visit visit);

    const Clr& clr_;
    JournalWriter& journal_;
    std::mutex forcing_;
    std::atomic<FunctionId> before_ = 0;
    bool isCounting_ = false;
    /// How many more objects this process may look at, so that a large heap costs seconds at most.
    std::atomic<std::int64_t> allowance_ = 5'000'000;
    boost::unordered_flat_map<ObjectId, Object> objects_;
    std::vector<ObjectId> references_;
    std::vector<Root> stackRoots_;
    std::vector<ObjectId> otherRoots_;
};

} // namespace jitquake::jit::probe
