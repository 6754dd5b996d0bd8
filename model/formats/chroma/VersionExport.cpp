#include "model/Tr.h"
#include "model/formats/chroma/ChromaFormat.h"
#include "model/formats/chroma/Stored.h"

namespace bindery::chroma {

Result<Exported> ChromaFormat::exportVersion(const VersionContents& version, const std::string& collection,
                                             const Sink& sink) const
{
    Exported counts;
    QStringList others;
    for (const auto& entry : version.entries) {
        if (const auto label = splitKey(entry.key).first; label != collection) {
            if (!others.endsWith(escapedForDisplay(label)))
                others << escapedForDisplay(label);
            continue;
        }
        const auto blob = version.load(entry);
        BINDERY_TRY(blob);
        const auto stored = Stored::fromBlob(*blob);
        ++counts.lines;
        counts.withoutVector += stored.vector.empty() ? 1U : 0U;
        BINDERY_TRY(sink(stored.toJsonLine()));
    }
    if (counts.lines > 0)
        return counts;
    return failure({},
                   Tr::tr("That version has no records of “%1”. It has: %2")
                       .arg(excerpt(collection), others.isEmpty() ? Tr::tr("None") : others.join(Tr::tr(", "))),
                   EINVAL);
}

} // namespace bindery::chroma
