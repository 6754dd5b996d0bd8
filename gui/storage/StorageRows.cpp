#include "gui/storage/StorageRows.h"

#include "model/Tr.h"
#include "model/store/Labels.h"
#include "repair/examine/Summary.h"

#include <QLocale>

namespace bindery::gui {
namespace {

QString numberText(std::size_t number)
{
    return QLocale().toString(qulonglong{number});
}

QString meaningOf(GenerationRole role)
{
    return QStringList{
        Tr::tr("This is the generation that the store's own program loads."),
        Tr::tr("Nothing refers to this generation any more."),
        Tr::tr("This generation is newer than the live one, so it is never reclaimed unasked."),
        Tr::tr("The store's own program keeps this generation to fall back on."),
        Tr::tr("Nothing proves that this generation is unused, so it stays."),
        Tr::tr("This is an earlier version, which the store's own program keeps until it is removed. Its size is what "
               "no other version has."),
    }
        .at(static_cast<qsizetype>(role));
}

QString meaningOf(Share share)
{
    return QStringList{
        Tr::tr("What you and your agents wrote. Reclaiming never touches it."),
        Tr::tr("Part of the index that is in use."),
        Tr::tr("Nothing reads it, and it can be reclaimed."),
        Tr::tr("Nothing reads it, but it is not removed unasked."),
        Tr::tr("Several old versions have these files. They go with the last of those."),
    }
        .at(static_cast<qsizetype>(share));
}

} // namespace

QStringList storageHeaders()
{
    return {Tr::tr("Role"),  Tr::tr("Name"),  Tr::tr("Belongs to"),
            Tr::tr("Made"),  Tr::tr("Files"), Tr::tr("Size"),
            Tr::tr("Items"), Tr::tr("State"), Tr::tr("Space", "what a file's disk space is used for")};
}

Row storageRow(const Tile& tile, const Inspection& inspection, const GenerationContent& content)
{
    const bool isSpare = tile.share == Share::Reclaimable || tile.share == Share::HeldBack;
    auto space = isSpare ? labelOf(tile.share) : Tr::tr("In use");
    if (tile.share == Share::OldVersions)
        space = labelOf(tile.share);
    if (isSpare && inspection.isPartial())
        space = Tr::tr("Not checked");
    std::map<int, std::int64_t> numbers{{4, static_cast<std::int64_t>(tile.files)},
                                        {5, static_cast<std::int64_t>(tile.bytes)}};
    if (!tile.generation)
        return {{isSpare ? Tr::tr("Leftover") : labelOf(tile.share),
                 tile.label,
                 {},
                 {},
                 numberText(tile.files),
                 sizeText(tile.bytes),
                 {},
                 {},
                 space},
                Tone::Plain,
                tile.key,
                tile.key.substr(1),
                numbers};
    const auto& generation = inspection.generations[*tile.generation];
    auto tone = tile.share == Share::Reclaimable ? Tone::Warning : Tone::Note;
    if (generation.role == GenerationRole::Live && content.complete)
        tone = *content.complete ? Tone::Good : Tone::Bad;
    else if (generation.role == GenerationRole::Live || generation.role == GenerationRole::Undetermined)
        tone = Tone::Unknown;
    else if (generation.role == GenerationRole::Old)
        tone = content.complete == false ? Tone::Warning : Tone::Plain;
    numbers = {{3, generation.time ? generation.time->toMSecsSinceEpoch() : 0},
               {4, static_cast<std::int64_t>(generation.files)},
               {5, static_cast<std::int64_t>(generation.bytes)},
               {6, content.documents ? static_cast<std::int64_t>(*content.documents) : -1}};
    return {{labelOf(generation.role), nameOf(generation), generation.group,
             generation.time ? timeText(*generation.time) : QString(), numberText(generation.files),
             sizeText(generation.bytes), content.documents ? numberText(*content.documents) : QString(),
             completenessLabel(content), space},
            tone,
            tile.key,
            generation.paths.empty() ? "" : generation.paths.front(),
            numbers};
}

TileStory storyOf(const Tile& tile, const Examination& examination, const GenerationContent& content)
{
    const auto& inspection = examination.inspection;
    const auto* generation = tile.generation ? &inspection.generations[*tile.generation] : nullptr;
    QStringList sentences{generation != nullptr ? meaningOf(generation->role) : meaningOf(tile.share)};
    if (!content.note.isEmpty())
        sentences << asSentence(content.note);
    TileStory story;
    if (tile.share == Share::HeldBack) {
        const auto path =
            generation != nullptr && !generation->paths.empty() ? generation->paths.front() : tile.key.substr(1);
        const auto finding = std::ranges::find_if(inspection.findings, [&](const Finding& found) {
            return found.repair != RepairClass::None && (found.subject == tile.key || found.path == path);
        });
        if (finding != inspection.findings.end() && finding->repair == RepairClass::Choice)
            story.repairId = finding->repairId;
        else if (finding != inspection.findings.end())
            sentences << finding->refusal;
    }
    story.text = sentences.join(' ');
    return story;
}

QString reclaimSentence(const StorageMap& map, const Examination& examination)
{
    if (!map.isDecided)
        return examination.inspection.isOutline
                   ? Tr::tr("Verifying the live index. Until then nothing counts as reclaimable.")
                   : Tr::tr("The scan was cancelled, so nothing counts as reclaimable.");
    const auto [files, bytes] = examination.reclaimable();
    const auto held = map.bytesOf(Share::HeldBack);
    QStringList sentences;
    if (files > 0)
        sentences << Tr::tr("%1 in %n file(s) is proven to be unused.", nullptr, plural(files)).arg(sizeText(bytes));
    if (const auto old = examination.offers.oldVersionBytes(); old > 0)
        sentences << oldVersionsSentence(old);
    else if (const auto kept = map.bytesOf(Share::OldVersions); kept > 0)
        sentences << Tr::tr("%1 is in old versions, which stay.").arg(sizeText(kept));
    if (held > 0)
        sentences << Tr::tr("%1 is held back. Select it to see why.").arg(sizeText(held));
    return sentences.isEmpty() ? Tr::tr("All of it is in use.") : sentences.join(' ');
}

} // namespace bindery::gui
