# Regions and subsidiaries that the misconduct report form suggests.
- region:
    zh: 澄禾总部
    en: Chenghe head office
  subsidiaries:
    - zh: 禾原食品股份有限公司
      en: Heyuan Foods Co., Ltd.
    - zh: 澄禾禾原工程技术有限公司
      en: Chenghe Heyuan Engineering

- region:
    zh: 青穗区域
    en: Qingsui region
  subsidiaries:
    - zh: 青穗禾原养殖有限公司
      en: Qingsui Heyuan Farming
    - zh: 青穗禾原饲料有限公司
      en: Qingsui Heyuan Feed
    - zh: 青穗禾原种猪有限公司
      en: Qingsui Heyuan Breeding

- region:
    zh: 柳湾区域
    en: Liuwan region
  subsidiaries:
    - zh: 柳湾禾原养殖有限公司
      en: Liuwan Heyuan Farming
    - zh: 柳湾禾原饲料有限公司
      en: Liuwan Heyuan Feed
    - zh: 柳湾禾原种猪有限公司
      en: Liuwan Heyuan Breeding

- region:
    zh: 白鹭滩区域
    en: Bailutan region
  subsidiaries:
    - zh: 白鹭滩禾原养殖有限公司
      en: Bailutan Heyuan Farming
    - zh: 白鹭滩禾原肉食有限公司
      en: Bailutan Heyuan Meats

- region:
    zh: 望麦区域
    en: Wangmai region
  subsidiaries:
    - zh: 望麦禾原养殖有限公司
      en: Wangmai Heyuan Farming
    - zh: 望麦禾原饲料有限公司
      en: Wangmai Heyuan Feed
    - zh: 望麦禾原肉食有限公司
      en: Wangmai Heyuan Meats
