#include "model/formats/agentmemory/Listing.h"

#include "model/Tr.h"
#include "model/formats/agentmemory/Names.h"
#include "model/formats/agentmemory/Wrapper.h"
#include "model/io/Limits.h"
#include "model/store/Store.h"

#include <algorithm>

namespace bindery::agentmemory {
namespace {

Result<> checkReadable(const ScopeFile& file)
{
    if (file.status.kind == FileKind::Symlink)
        return failure(file.name, Tr::tr("It is a symbolic link, which Bindery does not follow"), ELOOP);
    return {};
}

void sortFiles(std::vector<ScopeFile>& files)
{
    std::ranges::sort(files, std::less(), [](const ScopeFile& file) { return std::tie(file.scope, file.name); });
}

/// Sorts the files, and marks those that claim one scope.
void arrange(Listing& listing)
{
    for (auto* files : {&listing.files, &listing.temporaries, &listing.strays})
        sortFiles(*files);
    for (std::size_t index = 1; index < listing.files.size(); ++index) {
        if (listing.files[index].scope == listing.files[index - 1].scope)
            listing.files[index].hasRival = listing.files[index - 1].hasRival = true;
    }
}

template <typename Files>
auto* findIn(Files& files, std::string_view scope)
{
    const auto found = std::ranges::lower_bound(files, scope, std::less(), &ScopeFile::scope);
    return found != files.end() && found->scope == scope ? &*found : nullptr;
}

} // namespace

bool ScopeFile::hasCanonicalName() const
{
    return name == fileNameOf(scope);
}

void ScopeFile::markFailed(State failed, const Error& error)
{
    state = failed;
    problem = error.cause;
}

void ScopeFile::markRejected(std::string_view bytes, const Error& error)
{
    markFailed(State::Rejected, error);
    lacksOnlyTrailer = rewrapped(bytes).has_value();
}

const ScopeFile* Listing::find(std::string_view scope) const
{
    return findIn(files, scope);
}

ScopeFile* Listing::find(std::string_view scope)
{
    return findIn(files, scope);
}

Result<Listing> listStore(const ReadOnlyTree& tree)
{
    auto entries = tree.list("", limits::items + 1);
    BINDERY_TRY(entries);
    if (entries->size() > limits::items)
        return failure(tree.root(), Tr::tr("It holds more than 5 million files, which is Bindery's limit"), EFBIG);
    Listing listing;
    for (auto& [name, kind] : *entries) {
        const auto status = tree.status(name);
        if (!status && status.error().isAbsent())
            continue;
        BINDERY_TRY(status);
        if (status->kind == FileKind::Folder && isRecordsFolder(name))
            continue;
        const bool isTemporary = name.ends_with(temporarySuffix);
        auto scope = scopeOfFile(name.substr(0, name.size() - (isTemporary ? temporarySuffix.size() : 0)));
        if (!scope || status->kind == FileKind::Folder)
            listing.strays.push_back({std::move(name), {}, *status});
        else
            (isTemporary ? listing.temporaries : listing.files)
                .push_back({std::move(name), std::move(*scope), *status});
    }
    arrange(listing);
    return listing;
}

Listing listingOf(std::vector<FolderEntry> entries)
{
    Listing listing;
    for (auto& [name, kind] : entries) {
        if (auto scope = scopeOfFile(name))
            listing.files.push_back({std::move(name), std::move(*scope), {.kind = kind}});
    }
    arrange(listing);
    return listing;
}

ScopeReader::ScopeReader(const ReadOnlyTree& tree)
    : m_disk(tree)
{
}

ScopeReader::ScopeReader(const FileSource& files)
    : m_files(&files)
{
}

Result<std::string_view> ScopeReader::read(const ScopeFile& file)
{
    if (m_disk)
        return readFile(*m_disk, file);
    BINDERY_TRY(checkReadable(file));
    auto bytes = m_files->read(file.name);
    BINDERY_TRY(bytes);
    m_bytes = std::move(*bytes);
    return m_bytes;
}

Result<std::string_view> readFile(BulkReader& reader, const ScopeFile& file)
{
    BINDERY_TRY(checkReadable(file));
    return reader.read(file.name, file.status.kind, limits::fileBytes);
}

Result<std::string> readFile(const ReadOnlyTree& tree, const ScopeFile& file)
{
    BINDERY_TRY(checkReadable(file));
    return tree.read(file.name, limits::fileBytes);
}

} // namespace bindery::agentmemory
