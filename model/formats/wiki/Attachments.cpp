#include "model/formats/wiki/Attachments.h"

#include "model/formats/wiki/Listing.h"
#include "model/io/Paths.h"

#include <array>

namespace bindery::wiki {
namespace {

constexpr std::string_view standInStart = "Too large to be kept. Its size in bytes: ";

constexpr auto extensions = std::to_array<std::pair<FileType, std::string_view>>({
    {FileType::Image, " png jpg jpeg gif webp bmp svg avif heic tif tiff ico "},
    {FileType::Media,
     " mp3 m4a wav ogg opus flac 3gp mp4 mov mkv webm ogv avi pdf epub doc docx xls xlsx ppt pptx odt ods "
     "odp csv "},
    {FileType::Drawing, " canvas base excalidraw drawio tldr org mdx "},
    {FileType::Source, " css scss html htm js jsx mjs ts tsx vue json yml yaml toml xml edn txt rst tex py "},
});

} // namespace

FileType fileTypeOf(std::string_view path)
{
    const auto name = nameOf(path);
    const auto dot = name.rfind('.');
    const auto word = dot == std::string_view::npos ? "" : ' ' + lowercased(name.substr(dot + 1)) + ' ';
    for (const auto& [type, list] : extensions) {
        if (!word.empty() && !name.substr(dot).contains(' ') && list.contains(word))
            return type;
    }
    return FileType::Other;
}

bool isAttachment(std::string_view path, const Keeper& keeper)
{
    const auto type = fileTypeOf(path);
    return !nameOf(path).starts_with('.')
           && (keeper.ownsEveryFile || (type != FileType::Other && type != FileType::Source));
}

std::string standInFor(std::uint64_t bytes)
{
    return std::string(standInStart) + std::to_string(bytes) + '\n';
}

bool isStandIn(std::string_view blob)
{
    return blob.starts_with(standInStart);
}

} // namespace bindery::wiki
