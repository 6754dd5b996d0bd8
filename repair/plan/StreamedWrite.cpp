#include "repair/plan/StreamedWrite.h"

#include "model/Tr.h"
#include "model/io/Limits.h"
#include "model/io/Paths.h"
#include "model/io/Scratch.h"
#include "model/io/Streaming.h"

#include <future>

namespace bindery {

Sink untilCancelled(Sink sink, const Progress& progress)
{
    return [sink = std::move(sink), &progress](std::string_view piece) -> Result<> {
        if (progress.cancelled())
            return cancelledReading();
        return sink(piece);
    };
}

Producer producerOfFile(std::string root, std::string path)
{
    return [root = std::move(root), path = std::move(path)](const Sink& sink) -> Result<> {
        const auto tree = ReadOnlyTree::open(root);
        const auto file = tree ? tree->openFile(path) : std::unexpected(tree.error());
        BINDERY_TRY(file);
        return streamOpenFile(file->get(), path, sink);
    };
}

Result<Step> streamedWrite(const ReadOnlyTree& store, std::string path, Producer produce, QString summary,
                           const Progress& progress)
{
    const auto discard = untilCancelled([](std::string_view) { return Result<>(); }, progress);
    auto measuring = std::async([&] { return measureStream(producerOfFile(store.root(), path), discard); });
    const auto next = measureStream(produce, discard);
    const auto old = measuring.get();
    if (!old && !old.error().isAbsent())
        return std::unexpected(old.error());
    BINDERY_TRY(next);
    return Step{WriteFile{next->hash, WriteFile::Streamed{std::move(produce), std::move(summary)}}, std::move(path),
                old ? std::optional(old->hash) : std::nullopt, next->bytes};
}

Result<> streamNewContent(const Step& write, const Sink& sink, const Progress& progress)
{
    const auto& operation = write.get<WriteFile>();
    if (operation.held() != nullptr)
        return operation.produce(sink);
    const auto given =
        measureStream([&](const Sink& inner) { return operation.produce(inner); }, untilCancelled(sink, progress));
    BINDERY_TRY(given);
    if (given->hash != operation.after)
        return failure(write.path, Tr::tr("Its new content is not what was planned"));
    return {};
}

Result<Replacement> newContentAsFile(const Step& write, const Progress& progress)
{
    const auto scratch = std::make_shared<const Scratch>();
    const std::string name(nameOf(write.path));
    BINDERY_TRY(scratch->add(name, [&](const Sink& sink) { return streamNewContent(write, sink, progress); }));
    const auto load = [scratch, name]() -> Result<std::string> {
        const auto tree = ReadOnlyTree::open(scratch->path());
        BINDERY_TRY(tree);
        return tree->read(name, limits::fileBytes);
    };
    return Replacement{load, joinPath(scratch->path(), name), scratch};
}

} // namespace bindery
