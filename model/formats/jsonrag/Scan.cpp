#include "model/formats/jsonrag/Scan.h"

#include "model/Tr.h"
#include "model/formats/jsonrag/Documents.h"
#include "model/io/Limits.h"

#include <algorithm>

namespace bindery::jsonrag {
namespace {

constexpr char fileMark = '\x01';
constexpr char recordMark = '\x02';

} // namespace

void Sidecar::read(const ReadOnlyTree& tree)
{
    const auto bytes = status.kind == FileKind::Regular ? tree.read(path, limits::fileBytes)
                                                        : failure(path, Tr::tr("It is not a regular file"));
    if (!bytes) {
        problem = bytes.error().cause;
        return;
    }
    const Contents contents(*bytes);
    reading = {ContentHash::of(*bytes), contents.isValid(), contents.documents.size(), contents.chunks.size()};
}

GenerationContent Sidecar::summary() const
{
    if (!reading)
        return {.note = problem};
    if (!reading->isValid)
        return {std::nullopt, false, Tr::tr("It is no valid store.")};
    return {reading->documents, true, Tr::tr("It has %n chunk(s).", nullptr, plural(reading->chunks))};
}

Document Scan::open(const Inspection& inspection, const std::string& key) const
{
    return openDocument(*this, inspection, key);
}

GenerationContent Scan::measure(const Generation& generation, Progress& /*progress*/) const
{
    const auto found = std::ranges::find(sidecars, generation.id, &Sidecar::path);
    if (found == sidecars.end() || !generation.awaitsMeasuring)
        return generation.content;
    auto sidecar = *found;
    sidecar.read(tree);
    return sidecar.summary();
}

const Scan& scanOf(const Inspection& inspection)
{
    return dynamic_cast<const Scan&>(*inspection.details);
}

std::string fileKey(std::string_view path)
{
    return fileMark + std::string(path);
}

std::string recordKey(std::size_t offset)
{
    return recordMark + std::to_string(offset);
}

std::optional<std::string_view> pathInKey(std::string_view key)
{
    return key.starts_with(fileMark) ? std::optional(key.substr(1)) : std::nullopt;
}

std::optional<std::size_t> offsetInKey(std::string_view key)
{
    return key.starts_with(recordMark) ? std::optional<std::size_t>(fromUtf8Lossy(key.substr(1)).toULongLong())
                                       : std::nullopt;
}

} // namespace bindery::jsonrag
