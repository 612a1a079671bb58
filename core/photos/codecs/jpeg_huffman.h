#pragma once

#include <QByteArray>

#include <memory>

struct jpeg_decompress_struct;

namespace likeness::photos {

/// Undoes the Huffman coding of an ordinary JPEG, and leaves all else to libjpeg. When a photo is decoded at
/// a reduced size, this step is three quarters of libjpeg's time. Looking up two symbols at once halves it,
/// and gives the same pixels. Whatever is irregular is not handled here, but noticed: see isSound().
class HuffmanScan {
public:
    /// The room that it adds to the data. No group of blocks takes more, so the end is looked for only
    /// between groups.
    static constexpr int kOverrunBytes = 4096;

    /// Whether the header, which has been read, announces one sequential scan of all the components.
    static bool suits(const jpeg_decompress_struct& info);

    /// Comes before jpeg_start_decompress(). `data` is the file from the end of the scan's header on.
    HuffmanScan(jpeg_decompress_struct& info, QByteArray data);
    ~HuffmanScan();

    /// Comes between jpeg_start_decompress() and jpeg_start_output().
    void start();

    /// Whether the rows so far were coded as the standard says. If not, they are of no use.
    bool isSound() const;

private:
    class Decoder;
    std::unique_ptr<Decoder> decoder_;
};

}  // namespace likeness::photos
