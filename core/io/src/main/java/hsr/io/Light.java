package hsr.io;

import java.util.stream.IntStream;

/** A colour in linear light, in which sums and blends are physically right. */
public record Light(double red, double green, double blue) {
    private static final double[] OF_LEVEL =
            IntStream.range(0, 256).mapToDouble(Light::decode).toArray();

    static Light ofSrgb(int colour) {
        return new Light(OF_LEVEL[colour >> 16 & 0xFF], OF_LEVEL[colour >> 8 & 0xFF], OF_LEVEL[colour & 0xFF]);
    }

    public int toSrgb() {
        if (red == green && red == blue) {
            return encode(red) * 0x010101;
        }
        return encode(red) << 16 | encode(green) << 8 | encode(blue);
    }

    Light plus(Light other) {
        return new Light(red + other.red, green + other.green, blue + other.blue);
    }

    Light times(double factor) {
        return new Light(red * factor, green * factor, blue * factor);
    }

    Light over(Light behind, double opacity) {
        return times(opacity).plus(behind.times(1 - opacity));
    }

    private static double decode(int level) {
        double value = level / 255.0;
        return value <= 0.04045 ? value / 12.92 : Math.pow((value + 0.055) / 1.055, 2.4);
    }

    private static int encode(double light) {
        double value = light <= 0.0031308 ? 12.92 * light : 1.055 * Math.pow(light, 1 / 2.4) - 0.055;
        return (int) Math.round(255 * Math.max(0, Math.min(1, value)));
    }
}
