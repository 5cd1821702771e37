<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>hsr</groupId>
    <artifactId>hsr-tools</artifactId>
    <version>0.3.0-SNAPSHOT</version>
  </parent>

  <artifactId>hsr-checking</artifactId>
  <description>Renderers under test, the judge of their images, and the fuzzer with its generators.</description>

  <properties>
    <module.name>hsr.checking</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>hsr</groupId>
      <artifactId>hsr-programs</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>hsr</groupId>
      <artifactId>hsr-reference</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
