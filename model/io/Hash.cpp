#include "model/io/Hash.h"

#include <QByteArray>

#include <openssl/evp.h>
#include <xxhash.h>

#include <charconv>
#include <memory>

namespace bindery {

ContentHash ContentHash::of(std::string_view bytes)
{
    const auto hash = XXH3_128bits(bytes.data(), bytes.size());
    return {hash.high64, hash.low64};
}

std::optional<ContentHash> ContentHash::fromHex(std::string_view hex)
{
    const auto parse = [](std::string_view digits, std::uint64_t& value) {
        return std::from_chars(digits.begin(), digits.end(), value, 16).ptr == digits.end();
    };
    ContentHash hash;
    if (hex.size() != 32 || !parse(hex.substr(0, 16), hash.high) || !parse(hex.substr(16), hash.low))
        return std::nullopt;
    return hash;
}

std::string ContentHash::hex() const
{
    const auto half = [](std::uint64_t value) {
        return QByteArray::number(qulonglong{value}, 16).rightJustified(16, '0');
    };
    return (half(high) + half(low)).toStdString();
}

std::string sha256Hex(std::initializer_list<std::string_view> parts)
{
    const std::unique_ptr<EVP_MD_CTX, decltype(&EVP_MD_CTX_free)> context(EVP_MD_CTX_new(), &EVP_MD_CTX_free);
    bool ok = context && EVP_DigestInit_ex(context.get(), EVP_sha256(), nullptr) == 1;
    for (const auto part : parts)
        ok = ok && EVP_DigestUpdate(context.get(), part.data(), part.size()) == 1;
    QByteArray digest(32, '\0');
    if (!ok || EVP_DigestFinal_ex(context.get(), reinterpret_cast<unsigned char*>(digest.data()), nullptr) != 1)
        qFatal("OpenSSL cannot compute SHA-256");
    return digest.toHex().toStdString();
}

} // namespace bindery
