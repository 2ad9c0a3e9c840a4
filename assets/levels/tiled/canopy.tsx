<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="canopy" tilewidth="16" tileheight="16" tilecount="14" columns="7">
 <image source="canopy.png" width="112" height="32"/>
 <tile id="0" type="canopy.bough">
  <properties>
   <property name="pluginDraws" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1" type="canopy.bough">
  <properties>
   <property name="pluginDraws" type="bool" value="true"/>
   <property name="upright" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="2" type="canopy.leaves">
  <properties>
   <property name="pluginDraws" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="3" type="canopy.leaves">
  <properties>
   <property name="pluginDraws" type="bool" value="true"/>
   <property name="season" value="blossom"/>
  </properties>
 </tile>
 <tile id="4" type="canopy.twig">
  <properties>
   <property name="pluginDraws" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="5" type="canopy.burr">
  <properties>
   <property name="pluginDraws" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="6" type="items.coin">
  <properties>
   <property name="pluginDraws" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="7" type="canopy.puff">
  <properties>
   <property name="pluginDraws" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="11">
  <animation>
   <frame tileid="11" duration="700"/>
   <frame tileid="12" duration="200"/>
   <frame tileid="13" duration="900"/>
   <frame tileid="12" duration="200"/>
  </animation>
 </tile>
 <tile id="13">
  <animation>
   <frame tileid="13" duration="1100"/>
   <frame tileid="12" duration="200"/>
   <frame tileid="11" duration="500"/>
   <frame tileid="12" duration="200"/>
  </animation>
 </tile>
</tileset>
