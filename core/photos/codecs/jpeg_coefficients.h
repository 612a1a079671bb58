#pragma once

struct jpeg_decompress_struct;

namespace likeness::photos {

/// For a JPEG of several scans, libjpeg holds all 64 coefficients of every block until the last scan, even
/// where the image is wanted at an eighth of its size. This gives it a store that keeps the lowest
/// frequencies, which are all that the reduced image shows, and of the others only whether they are zero,
/// which is all that reading a later scan depends on (ITU-T T.81, G.1.2.3).
/// Call it after setting scale_denom to 2, 4 or 8, and before jpeg_start_decompress.
void keepOnlyLowFrequencies(jpeg_decompress_struct& info);

}  // namespace likeness::photos
