package hsr.io.read.threemf;

import hsr.io.read.SharedStyles;
import hsr.io.read.Source;
import hsr.model.FaceStyle;
import hsr.model.IntList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamException;

/** A part's base materials and colour groups. A fault in them leaves the geometry whole, and so is only a note. */
final class Palettes {
    static final int NONE = -1;

    private static final Pattern COLOUR = Pattern.compile("#(\\p{XDigit}{2}){3,4}");
    private static final int OPAQUE = 0xFF;

    private final Source source;
    private final SharedStyles shared = new SharedStyles();

    /** Colours as {@code 0xRRGGBBAA}. */
    private final Map<Integer, IntList> groups = new HashMap<>();

    Palettes(Source source) {
        this.source = source;
    }

    /** Only a base material can be translucent: a colour's alpha is for blending it over other properties. */
    void read(Xml xml) throws XMLStreamException {
        boolean isBase = xml.is("basematerials");
        IntList colours = new IntList();
        groups.put(xml.whole("id"), colours);
        for (int depth = xml.depth(); xml.nextChildAt(depth, isBase ? "base" : "color"); ) {
            int colour =
                    colourOf(xml.text(isBase ? "displaycolor" : "color", "").strip());
            colours.add(isBase ? colour : colour | OPAQUE);
        }
    }

    private int colourOf(String text) {
        if (COLOUR.matcher(text).matches()) {
            return HexFormat.fromHexDigits(text + "FF", 1, 9);
        }
        source.note("a colour that is not #RRGGBB or #RRGGBBAA is passed over");
        return FaceStyle.PLAIN.colour() << 8 | OPAQUE;
    }

    /** The mean of three colours of a group, one for each corner. */
    FaceStyle styleOf(int group, int first, int second, int third) {
        if (group == NONE || first == NONE) {
            return FaceStyle.PLAIN;
        }
        IntList colours = groups.get(group);
        if (colours == null) {
            source.note("only base materials and colour groups are read, so some faces have the plain colour");
            return FaceStyle.PLAIN;
        }
        if ((first | second | third) < 0 || Math.max(first, Math.max(second, third)) >= colours.size()) {
            source.note("an index into the group of colours " + group + " is out of range, and is passed over");
            return FaceStyle.PLAIN;
        }
        int mean = 0;
        for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
            int sum = ((colours.get(first) >> shift) & 0xFF)
                    + ((colours.get(second) >> shift) & 0xFF)
                    + ((colours.get(third) >> shift) & 0xFF);
            mean |= ((sum + 1) / 3) << shift;
        }
        return shared.share(new FaceStyle(mean >>> 8, (mean & 0xFF) / 255.0, ""));
    }
}
