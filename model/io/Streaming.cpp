#include "model/io/Streaming.h"

#include "model/io/Limits.h"
#include "model/io/ReadOnlyTree.h"

#include <xxhash.h>

#include <algorithm>
#include <memory>

namespace bindery {

Result<> streamOpenFile(int file, std::string_view path, const Sink& sink)
{
    constexpr std::uint64_t smallestPiece = 4096;
    const auto status = statusAt(file, {}, path);
    BINDERY_TRY(status);
    std::string piece(std::clamp<std::uint64_t>(status->size, smallestPiece, limits::mebibyte), '\0');
    while (true) {
        const auto got = ::read(file, piece.data(), piece.size());
        if (got == 0)
            return {};
        if (got > 0)
            BINDERY_TRY(sink(std::string_view(piece).substr(0, static_cast<std::size_t>(got))));
        else if (errno != EINTR)
            return systemFailure(path);
    }
}

Result<Measured> measureStream(const std::function<Result<>(const Sink&)>& produce, const Sink& onward)
{
    const std::unique_ptr<XXH3_state_t, decltype(&XXH3_freeState)> state(XXH3_createState(), &XXH3_freeState);
    if (!state || XXH3_128bits_reset(state.get()) != XXH_OK)
        return std::unexpected(Error::system(ENOMEM, {}));
    std::uint64_t bytes = 0;
    Result<> passedOn;
    BINDERY_TRY(produce([&](std::string_view piece) {
        XXH3_128bits_update(state.get(), piece.data(), piece.size());
        bytes += piece.size();
        if (onward && passedOn)
            passedOn = onward(piece);
        return passedOn;
    }));
    // A producer that ignores a failure must not make a file with a piece missing pass for whole.
    BINDERY_TRY(passedOn);
    const auto hash = XXH3_128bits_digest(state.get());
    return Measured{{hash.high64, hash.low64}, bytes};
}

} // namespace bindery
