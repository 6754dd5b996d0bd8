#include "repair/formats/chroma/GraphRebuild.h"

#include "model/Tr.h"
#include "model/formats/chroma/FileWindow.h"
#include "model/formats/chroma/SlotReader.h"
#include "model/io/Paths.h"
#include "model/io/Streaming.h"
#include "repair/formats/chroma/GraphFiles.h"
#include "repair/plan/Group.h"
#include "repair/plan/StreamedWrite.h"

#include <deque>

namespace bindery::chroma {
namespace {

using SharedGraph = std::shared_ptr<const SearchGraph>;

GraphSettings settingsOf(const CollectionRow& collection)
{
    constexpr std::uint64_t largest = 10'000;
    const auto& layout = collection.folder.layout;
    return {collection.metric(), layout.dimension, std::clamp<std::uint64_t>(layout.upperNeighbours, 2, largest),
            std::clamp<std::uint64_t>(layout.buildBreadth, 1, largest), collection.searchBreadth};
}

/// A repair is planned for its preview and again under the lock. The graph follows from `recipe` alone, and takes
/// long for a large collection, so the last few are kept.
Result<SharedGraph> builtOnce(ContentHash recipe, const std::function<Result<SearchGraph>()>& build)
{
    constexpr std::size_t mostKept = 8;
    static std::mutex mutex;
    static std::deque<std::pair<ContentHash, SharedGraph>> kept;
    std::unique_lock lock(mutex);
    if (const auto found = std::ranges::find(kept, recipe, &std::pair<ContentHash, SharedGraph>::first);
        found != kept.end())
        return found->second;
    lock.unlock();
    auto graph = build();
    BINDERY_TRY(graph);
    lock.lock();
    if (kept.size() == mostKept)
        kept.pop_front();
    return kept.emplace_back(recipe, std::make_shared<SearchGraph>(std::move(*graph))).second;
}

Result<SharedGraph> graphFor(const CollectionRow& collection, const GraphSettings& settings, Progress& progress)
{
    const auto& whole = collection.folder.wholeSlots.value();
    const SlotReader reader(collection.folder, false);
    const VectorLoader load = [&](Slot slot, std::span<float> values) -> Result<> {
        if (progress.cancelled())
            return cancelledReading();
        if (reader.readStored(whole[slot], values))
            return {};
        return std::unexpected(reader.error().value_or(Error{0, {}, Tr::tr("It has changed since the scan")}));
    };
    const auto recipe = measureStream([&](const Sink& sink) -> Result<> {
        for (const std::size_t number : {static_cast<std::size_t>(settings.metric), settings.dimension, settings.links,
                                         settings.buildBreadth, settings.searchBreadth})
            BINDERY_TRY(sink(std::to_string(number) + ' '));
        BINDERY_TRY(
            sink(std::to_string(collection.folder.layout.vectorOffset()) + ' ' + std::to_string(whole.size()) + ' '));
        BINDERY_TRY(sink({reinterpret_cast<const char*>(whole.data()), std::span(whole).size_bytes()}));
        return producerOfFile(collection.folder.path, std::string(files::data))(untilCancelled(sink, progress));
    });
    BINDERY_TRY(recipe);
    return builtOnce(recipe->hash, [&] { return buildSearchGraph(settings, whole.size(), load, progress); });
}

/// Where each slot has its part of a file.
struct Part {
    std::uint64_t stride = 0;
    std::uint64_t offset = 0;
};

/// Copies that part of each slot which stays, after what `startOf` gives for its new place.
Producer copierOf(const VectorFolder& folder, std::string_view name, Part part,
                  std::function<std::string(Slot)> startOf)
{
    return [path = folder.path, name, part, startOf = std::move(startOf),
            whole =
                std::make_shared<const std::vector<Slot>>(folder.wholeSlots.value())](const Sink& sink) -> Result<> {
        const auto tree = ReadOnlyTree::open(path);
        auto file = tree ? tree->openFile(name) : std::unexpected(tree.error());
        const auto status = file ? statusAt(file->get(), {}, name) : std::unexpected(file.error());
        BINDERY_TRY(status);
        FileWindow window(std::move(*file), status->size);
        std::string piece;
        for (Slot slot = 0; slot < whole->size(); ++slot) {
            const auto bytes = window.bytesAt(((*whole)[slot] * part.stride) + part.offset, part.stride - part.offset);
            BINDERY_TRY(bytes);
            piece.append(startOf(slot)).append(*bytes);
            if (piece.size() >= limits::mebibyte) {
                BINDERY_TRY(sink(piece));
                piece.clear();
            }
        }
        return sink(piece);
    };
}

Producer producerOf(std::string bytes)
{
    return [held = std::make_shared<const std::string>(std::move(bytes))](const Sink& sink) { return sink(*held); };
}

} // namespace

Result<std::vector<Step>> rebuildSteps(const std::string& root, const CollectionRow& collection, Progress& progress)
{
    const auto& folder = collection.folder;
    const auto tree = ReadOnlyTree::open(root);
    BINDERY_TRY(tree);
    const auto settings = settingsOf(collection);
    const auto graph = graphFor(collection, settings, progress);
    BINDERY_TRY(graph);
    const auto layout = layoutOf(**graph, settings);
    struct NewFile {
        std::string_view name;
        Producer produce;
        QString summary;
    };
    const std::array<NewFile, 4> all{
        {{files::data,
          copierOf(folder, files::data, {folder.layout.slotBytes(), folder.layout.vectorOffset()},
                   [nodes = *graph, layout](Slot slot) { return slotStartOf(nodes->nodes[slot], layout); }),
          Tr::tr("The same %n vector(s), with new links.", nullptr, plural(layout.count))},
         // Only cosine gives the lengths a meaning.
         {files::lengths,
          collection.isCosine() ? copierOf(folder, files::lengths, {4, 0}, [](Slot) { return std::string(); })
                                : producerOf(std::string(4 * layout.count, '\0')),
          Tr::tr("Their lengths, in their new order.")},
         {files::links, producerOf(linksFileOf(**graph, layout)), Tr::tr("The upper levels of the new graph.")},
         {files::header, producerOf(headerFileOf(layout)), Tr::tr("Its size, and where a search starts.")}}};
    std::vector<Step> steps;
    for (const auto& [name, produce, summary] : all) {
        auto step = streamedWrite(*tree, joinPath(collection.vectorSegment, name), produce, summary, progress);
        BINDERY_TRY(step);
        step->get<WriteFile>().spareBytes = tree->status(step->path).value_or(FileStatus()).size;
        if (step->before != step->after() || name == files::header)
            steps.push_back(std::move(*step));
    }
    const auto isAsListed = folder.isAsListed();
    BINDERY_TRY(isAsListed);
    if (!*isAsListed)
        return failure(collection.vectorSegment, Tr::tr("It has changed since the scan"));
    // Without its header Chroma fails to load a folder, and leaves it alone. Without its id map it would empty it.
    return asGroup(std::move(steps), joinPath(collection.vectorSegment, files::header), *tree, progress);
}

} // namespace bindery::chroma
