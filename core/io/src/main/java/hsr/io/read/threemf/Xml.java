package hsr.io.read.threemf;

import hsr.io.FileFaults;
import hsr.io.Numbers;
import hsr.model.BadInputException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/**
 * A cursor over an XML part's elements. Names are taken without their prefixes, which slicers do not always declare.
 */
final class Xml {
    interface Parser<T> {
        /** Starts at the root element. */
        T parse(Xml xml) throws XMLStreamException;
    }

    private static final int MOST_NESTING = 100;

    private final XMLStreamReader reader;
    private int depth;

    private Xml(XMLStreamReader reader) {
        this.reader = reader;
    }

    static <T> T parse(InputStream in, String root, Parser<T> parser) throws IOException {
        try {
            Xml xml = new Xml(factory().createXMLStreamReader(textOf(in)));
            try {
                if (!xml.nextChildAt(0) || !xml.is(root)) {
                    throw new BadInputException("its root element must be " + root);
                }
                T parsed = parser.parse(xml);
                xml.nextChildAt(0);
                return parsed;
            } catch (BadInputException e) {
                throw e.in(xml.place());
            }
        } catch (XMLStreamException e) {
            if (e.getNestedException() instanceof IOException cause) {
                throw cause;
            }
            String cause = String.valueOf(e.getMessage()).replaceFirst("(?s)^.*?Message: ", "");
            BadInputException fault = new BadInputException("not valid XML: " + FileFaults.withoutControls(cause), e);
            throw e.getLocation() == null
                    ? fault
                    : fault.in("line " + e.getLocation().getLineNumber());
        }
    }

    private static XMLInputFactory factory() {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
        factory.setProperty("jdk.xml.maxElementDepth", MOST_NESTING);
        // With no DTD these count only the likes of &amp;, of which newer Javas allow too few for a long description.
        factory.setProperty("jdk.xml.maxGeneralEntitySizeLimit", 0);
        factory.setProperty("jdk.xml.totalEntitySizeLimit", 0);
        return factory;
    }

    /** 3MF is always UTF-8. Given the bytes, the parser would print to standard error about any that are not. */
    private static Reader textOf(InputStream in) throws IOException {
        Reader text = new BufferedReader(new InputStreamReader(in, StandardCharsets.UTF_8));
        text.mark(1);
        if (text.read() != '\uFEFF') {
            text.reset();
        }
        return text;
    }

    String place() {
        return "line " + reader.getLocation().getLineNumber();
    }

    /** That of the current element; the root's is 1. */
    int depth() {
        return depth;
    }

    /** Moves to the next child of the open element at that depth, past anything deeper; or to that element's end. */
    boolean nextChildAt(int parent) throws XMLStreamException {
        while (depth >= parent && reader.hasNext()) {
            switch (reader.next()) {
                case XMLStreamConstants.START_ELEMENT -> {
                    if (++depth == parent + 1) {
                        return true;
                    }
                }
                case XMLStreamConstants.END_ELEMENT -> depth--;
                case XMLStreamConstants.DTD -> throw new BadInputException("it has a DTD, which 3MF does not allow");
                default -> {}
            }
        }
        return false;
    }

    /** The same, but only to children of this name. */
    boolean nextChildAt(int parent, String name) throws XMLStreamException {
        while (nextChildAt(parent)) {
            if (is(name)) {
                return true;
            }
        }
        return false;
    }

    String name() {
        String name = reader.getLocalName();
        return name.substring(name.indexOf(':') + 1);
    }

    boolean is(String name) {
        return name().equals(name);
    }

    /** The text in the current element, which this ends. */
    String content() throws XMLStreamException {
        depth--;
        return reader.getElementText().strip();
    }

    /** An attribute with no prefix. */
    @Nullable
    String attribute(String name) {
        for (int k = 0; k < reader.getAttributeCount(); k++) {
            if (reader.getAttributeLocalName(k).equals(name)
                    && reader.getAttributePrefix(k).isEmpty()) {
                return reader.getAttributeValue(k);
            }
        }
        return null;
    }

    /** An attribute with any prefix. */
    @Nullable
    String extension(String name) {
        return reader.getAttributeValue(null, name);
    }

    /** The namespace that the current element declares for a prefix; or else the prefix. */
    String namespaceOf(String prefix) {
        for (int k = 0; k < reader.getAttributeCount(); k++) {
            if (reader.getAttributePrefix(k).equals("xmlns")
                    && reader.getAttributeLocalName(k).equals(prefix)) {
                return reader.getAttributeValue(k);
            }
        }
        return prefix;
    }

    String text(String name, String otherwise) {
        String value = attribute(name);
        return value == null ? otherwise : value;
    }

    String text(String name) {
        String value = attribute(name);
        if (value == null) {
            throw new BadInputException("this " + name() + " lacks the attribute " + name);
        }
        return value;
    }

    double number(String name) {
        return Numbers.finite(text(name).strip());
    }

    int whole(String name) {
        return wholeOf(name, text(name));
    }

    int whole(String name, int otherwise) {
        String value = attribute(name);
        return value == null || value.isEmpty() ? otherwise : wholeOf(name, value);
    }

    private static int wholeOf(String name, String value) {
        try {
            return Integer.parseInt(value.strip());
        } catch (NumberFormatException e) {
            throw new BadInputException(name + " must be a whole number below 2^31, not " + FileFaults.quote(value), e);
        }
    }
}
