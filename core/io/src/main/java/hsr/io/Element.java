package hsr.io;

import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** A piece of XML or HTML. All text goes through the XML writer, so it stays text. */
public final class Element {
    /** HTML has no end tag for these. */
    private static final Set<String> VOID = Set.of("meta", "link");

    private final String name;
    private final List<Object> attributes;
    private final List<Object> children = new ArrayList<>();

    /** Attributes are names and values in turn. */
    public Element(String name, Object... attributes) {
        this.name = name;
        this.attributes = List.of(attributes);
    }

    /** Adds elements, and anything else as text. */
    public Element with(Object... more) {
        children.addAll(List.of(more));
        return this;
    }

    public Element withAll(Stream<Element> more) {
        return with(more.toArray());
    }

    /** The prologue is written as it is. */
    public void write(String prologue, OutputStream out) throws IOException {
        Writer text = new OutputStreamWriter(out, StandardCharsets.UTF_8);
        text.write(prologue + "\n");
        try {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
            write(xml);
            xml.flush();
        } catch (XMLStreamException e) {
            throw new IOException(e.getMessage(), e);
        }
        text.write("\n");
        text.flush();
    }

    private void write(XMLStreamWriter xml) throws XMLStreamException {
        if (VOID.contains(name)) {
            xml.writeEmptyElement(name);
        } else {
            xml.writeStartElement(name);
        }
        for (int k = 0; k < attributes.size(); k += 2) {
            xml.writeAttribute(
                    attributes.get(k).toString(), attributes.get(k + 1).toString());
        }
        for (Object child : children) {
            if (child instanceof Element element) {
                element.write(xml);
            } else {
                xml.writeCharacters(child.toString());
            }
        }
        if (!VOID.contains(name)) {
            xml.writeEndElement();
        }
    }
}
